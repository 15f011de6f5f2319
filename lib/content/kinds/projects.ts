import type { Heading, RootContent } from 'mdast';
import type { Project } from '@/lib/model/content';
import { pageHref } from '@/lib/model/fixed-pages';
import { projectId, SHELL_IDS } from '../anchors';
import type { Context } from '../context';
import type { Document } from '../documents';
import { Body } from '../markdown/body';
import { toHtml } from '../markdown/html';
import { idFor } from '../markdown/outline';
import { quote } from '../wording';
import { entryOf, pictureOf, refuseTwins, shown, sorted } from './entry';

/** The project's title is a `##` on the Projects page, so its own headings go one lower. */
function lowered(node: RootContent): RootContent {
  if (node.type !== 'heading') return node;
  return { ...node, depth: Math.min(6, node.depth + 1) as Heading['depth'] };
}

function projectOf(document: Document<'project'>, context: Context): Project {
  const id = projectId(document);
  const body = new Body(document, context);
  body.needText();
  const pageIds = context.directory.at(pageHref('projects'))?.outline.ids.values() ?? [];
  if ([...SHELL_IDS, ...pageIds].includes(id)) {
    const message = `The Projects page already has a part called ${quote(document.fields.title)}.`;
    document.report(document.lineOf('title'), `${message} Choose another title.`);
  }
  return {
    ...entryOf(document, `${pageHref('projects')}#${encodeURIComponent(id)}`),
    id,
    highlight: document.fields.highlight ?? false,
    picture: pictureOf(document, context),
    body: toHtml(body.resolve(document.tree.children).map(lowered)),
  };
}

export function buildProjects(documents: Document<'project'>[], context: Context): Project[] {
  refuseTwins(documents, 'title', ({ fields }) => fields.title, idFor);
  return shown(sorted(documents), (document) => projectOf(document, context));
}
