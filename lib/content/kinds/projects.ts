import type { Heading, RootContent } from 'mdast';
import type { Project } from '@/lib/model/content';
import { pageHref } from '@/lib/model/fixed-pages';
import { toHtml } from '../markdown/html';
import { idFor, SHELL_IDS } from '../markdown/outline';
import { quote } from '../problems';
import * as field from '../read/field-types';
import type { Context } from '../resolve/body';
import { filesOf } from '../resolve/content-file';
import { headingIds } from '../resolve/directory';
import {
  buildAll,
  defineListedKind,
  ENTRY_FIELDS,
  entryOf,
  PICTURE_FIELDS,
  pictureOf,
  PREVIOUS_TITLES,
  refuseTwins,
} from './entry';
import { isPage } from './pages';

function earlierIds({ previous_titles }: { previous_titles: string[] }): string[] {
  return [...new Set(previous_titles.map(idFor))];
}

export const PROJECT = defineListedKind({
  name: 'project',
  location: 'projects',
  fields: {
    ...ENTRY_FIELDS,
    highlight: field.yesOrNo('Offers it at the top of the Projects page, as help to be had now.'),
    ...PICTURE_FIELDS,
    previous_titles: PREVIOUS_TITLES,
  },
  outlineRules: (_name, { title }) => ({ prefix: `${idFor(title)}-` }),
  isShownOn: (page) => isPage(page, 'projects'),
  idsOn: (page, file) =>
    isPage(page, 'projects')
      ? [idFor(file.fields.title), ...earlierIds(file.fields), ...headingIds(file)]
      : [],
  starter: {
    body: 'Say what the project does.\n\n## How to take part\n\nCall {{phone}} or e-mail {{email}}.',
  },
  build(file, body): Project {
    const id = idFor(file.fields.title);
    const { context } = body;
    body.needText();
    const pageIds = [...(context.directory.at(pageHref('projects'))?.outline.ids.values() ?? [])];
    const titles = context.files
      .filter(({ kind }) => kind === file.kind)
      .map(({ fields }) => idFor(fields.title as string));
    const isTaken = (each: string): boolean => [...SHELL_IDS, ...pageIds, ...titles].includes(each);
    if ([...SHELL_IDS, ...pageIds].includes(id)) {
      const message = `The Projects page already has a part called ${quote(file.fields.title)}.`;
      file.refuse('title', `${message} Choose another title.`);
    }
    return {
      ...entryOf(file, `${pageHref('projects')}#${encodeURIComponent(id)}`),
      id,
      earlier_ids: earlierIds(file.fields).filter((each) => !isTaken(each)),
      highlight: file.fields.highlight ?? false,
      picture: pictureOf(file, context),
      body: toHtml(body.resolve(file.tree.children).map(lowered)),
    };
  },
});

/** The project's title is a `##` on the Projects page, so its own headings go one lower. */
function lowered(node: RootContent): RootContent {
  if (node.type !== 'heading') return node;
  return { ...node, depth: Math.min(6, node.depth + 1) as Heading['depth'] };
}

export function buildProjects(context: Context): Project[] {
  refuseTwins(
    filesOf(PROJECT, context.files),
    { noun: 'title', field: 'title' },
    ({ fields }) => fields.title,
    idFor,
  );
  return buildAll(PROJECT, context);
}
