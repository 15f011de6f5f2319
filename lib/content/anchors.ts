/** The places on each page that a link can point at, after a `#`. */
import { fixedPageRules, type FixedPageName } from '@/lib/model/fixed-pages';
import { examRowId } from '@/lib/routes/addresses';
import type { Document } from './documents';
import { idFor } from './markdown/outline';
import { sectionsFor } from './sections';

/** Ids that components use, which no heading may take. */
export const SHELL_IDS = ['main', 'main-menu', 'free-data-or-a-device'];

export function formIds(pageName: string): string[] {
  return [...(fixedPageRules(pageName)?.ids ?? [])];
}

export function projectId({ fields }: Document<'project'>): string {
  return idFor(fields.title);
}

export function unitId({ name }: Document<'unit'>): string {
  return `unit-${name}`;
}

export function unitGroupId(heading: string): string {
  return `units-${idFor(heading)}`;
}

/** A card's `###` heading is drawn by a component, without an id. */
function headingIds({ kind, name, outline }: Document): string[] {
  const { wanted } = sectionsFor(kind, name);
  const ids = new Map(outline.ids);
  for (const [section, { heading, nodes }] of outline.named) {
    if (wanted[section] === 'plain') ids.delete(heading);
    if (wanted[section] === 'text') continue;
    for (const node of nodes) if (node.type === 'heading' && node.depth === 3) ids.delete(node);
  }
  return [...ids.values()];
}

function idsGivenTo(page: Document, other: Document): string[] {
  const on = (name: FixedPageName): boolean => page.kind === 'page' && page.name === name;
  if (other.kind === 'project' && on('projects')) return [projectId(other), ...headingIds(other)];
  if (other.kind === 'certification' && on('certifications')) {
    return other.fields.coming_soon ? [] : [examRowId(other.name)];
  }
  if (other.kind === 'unit' && page.kind === 'qualification') {
    return [unitId(other), unitGroupId(other.fields.group)];
  }
  return [];
}

/** Each id on a page, with the file that puts it there. */
export function anchorsOn(page: Document, documents: Document[]): Map<string, Document> {
  const own = [...headingIds(page), ...(page.kind === 'page' ? formIds(page.name) : [])];
  const anchors = new Map(own.map((id) => [id, page]));
  for (const other of documents) {
    for (const id of idsGivenTo(page, other)) {
      if (!anchors.get(id) || anchors.get(id)!.hidden) anchors.set(id, other);
    }
  }
  return anchors;
}
