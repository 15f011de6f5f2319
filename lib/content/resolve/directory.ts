/** Gives each page its address, and knows every way to spell it. */
import type { Day } from '@/lib/model/dates';
import { groupBy } from '@/lib/model/entries';
import { fixedPageRules, isFixedPage, pageHref } from '@/lib/model/fixed-pages';
import { hrefFor, RESERVED_NAMES, segmentFor } from '@/lib/routes/addresses';
import { spellingKey, type SpellingTable } from '@/lib/routes/spellings';
import { looseKey, quote } from '../problems';
import { otherFile, say } from '../wording';
import type { ContentFile } from './content-file';

/** A file with a page of its own. */
export type Addressed = ContentFile<{ title: string; previous_titles: string[]; date?: Day }> & {
  /** The last part of its address, if an earlier file has its title. */
  datedTitle?: string;
};

/** Names that Windows, or the export itself, keeps in every folder. */
const UNUSABLE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^(index|404)$|^_|\.(html|txt|br|gz)$/i;
const LONGEST_FOLDER_BYTES = 200;

function hrefUnder({ kind }: Addressed, title: string): string {
  return hrefFor(...kind.parents!, title);
}

export function hrefOf(page: Addressed): string {
  const own = hrefUnder(
    page,
    page.kind.segment?.(page) ?? page.datedTitle ?? (page.fields.title || page.name),
  );
  if (page.kind.parents!.length > 0 || !isFixedPage(page.name)) return own;
  // A page that takes the place of a default keeps the address that it has always had.
  const isOwn =
    fixedPageRules(page.name)!.hasDefault && spellingKey(own) !== spellingKey(pageHref(page.name));
  return isOwn ? own : pageHref(page.name);
}

/** Of the files that may share a title, the earliest has it, and the rest add their dates. */
function dateRepeatedTitles(pages: Addressed[]): void {
  const dated = pages.filter(({ kind, fields }) => kind.repeats && fields.date);
  dated.sort((a, b) => a.fields.date!.iso.localeCompare(b.fields.date!.iso));
  for (const [, [, ...later]] of groupBy(dated, (page) => spellingKey(hrefOf(page)))) {
    for (const page of later) page.datedTitle = `${page.fields.title} ${page.fields.date!.text}`;
  }
}

/** Leaves out any address that differs only in its capitals, which Windows and macOS would merge. */
export function previousHrefs(page: Addressed): string[] {
  const hrefs = page.fields.previous_titles.map((title) => hrefUnder(page, title));
  const folded = (href: string): string => decodeURIComponent(href).toLowerCase();
  const distinct = new Map(hrefs.map((href) => [folded(href), href]));
  distinct.delete(folded(hrefOf(page)));
  return [...distinct.values()];
}

/** The ids of a file's headings. A card's `###` heading is rendered by a component, without one. */
export function headingIds({ outline }: ContentFile): string[] {
  const ids = new Map(outline.ids);
  for (const [section, { heading, nodes }] of outline.named) {
    const shape = outline.rules.wanted[section];
    if (shape === 'plain' || (nodes.length === 0 && outline.rules.optional.includes(section)))
      ids.delete(heading);
    if (shape === 'text') continue;
    for (const node of nodes) if (node.type === 'heading' && node.depth === 3) ids.delete(node);
  }
  return [...ids.values()];
}

function faultIn(title: string, { kind }: Addressed): string | undefined {
  const segment = segmentFor(title);
  if (looseKey(segment) === '') return 'has no letters or numbers to make an address from';
  if (Buffer.byteLength(segment) > LONGEST_FOLDER_BYTES) return 'is too long for an address';
  const reserved = kind.parents!.length === 0 && RESERVED_NAMES.includes(segment.toLowerCase());
  return reserved || UNUSABLE.test(segment) ? 'is a name that the site itself uses' : undefined;
}

export class Directory {
  private readonly byKey = new Map<string, Addressed>();
  private readonly anchors = new Map<Addressed, Map<string, ContentFile>>();
  readonly pages: Addressed[];

  constructor(private readonly files: ContentFile[]) {
    this.pages = files.filter(({ kind }) => kind.parents) as Addressed[];
    dateRepeatedTitles(this.pages);
    for (const page of this.pages) this.claim(page, 'title', page.fields.title, hrefOf(page));
    for (const page of this.pages) {
      for (const title of page.fields.previous_titles) {
        this.claim(page, 'previous_titles', title, hrefUnder(page, title));
      }
    }
    for (const page of this.pages) {
      for (const name of [page.name, ...(page.kind.otherNames?.(page.fields) ?? [])].filter(
        looseKey,
      )) {
        const key = spellingKey(hrefUnder(page, name))!;
        if (!this.byKey.has(key)) this.byKey.set(key, page);
      }
    }
  }

  private claim(page: Addressed, field: string, title: string, href: string): void {
    const fault = title && faultIn(page.kind.segment?.(page) ?? title, page);
    if (fault) return page.refuse(field, `${quote(title)} ${fault}. Choose another.`);

    const key = spellingKey(href)!;
    const owner = this.byKey.get(key) ?? page;
    this.byKey.set(key, owner);
    if (owner === page || !title) return;
    const other = otherFile(owner.shownPath, {
      text: owner.fields.title,
      line: owner.lineOf('title'),
    });
    page.refuse(
      field,
      say`${quote(title)} would have the same address as ${other}. Change one of them.`,
    );
  }

  /** The page at a path, however the path is spelt. */
  at(path: string): Addressed | undefined {
    return this.byKey.get(spellingKey(path) ?? '');
  }

  /** Each id on a page that a link can point at, with the file that puts it there. */
  anchorsOn(page: Addressed): Map<string, ContentFile> {
    if (this.anchors.has(page)) return this.anchors.get(page)!;
    const own = [...headingIds(page), ...page.outline.rules.layoutIds];
    const anchors = new Map<string, ContentFile>(own.map((id) => [id, page]));
    for (const file of this.files) {
      for (const id of file.kind.idsOn?.(page, file) ?? []) {
        if (!anchors.has(id) || anchors.get(id)!.hidden) anchors.set(id, file);
      }
    }
    this.anchors.set(page, anchors);
    return anchors;
  }

  spellings(): SpellingTable {
    const shown = [...this.byKey].filter(([, page]) => !page.hidden);
    return Object.fromEntries(shown.map(([key, page]) => [key, hrefOf(page)]));
  }
}
