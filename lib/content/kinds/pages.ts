import type { Page } from '@/lib/model/content';
import {
  FEES_DOCUMENT,
  fixedPageRules,
  type FixedPageName,
  type FixedPageRules,
} from '@/lib/model/fixed-pages';
import { toHtml } from '../markdown/html';
import * as field from '../read/field-types';
import type { Values } from '../read/fields';
import type { ContentFile } from '../resolve/content-file';
import {
  defineListedKind,
  ENTRY_FIELDS,
  entryOf,
  PICTURE_FIELDS,
  pictureOf,
  PREVIOUS_TITLES,
} from './entry';
import { ADOPTION_FIELDS, adoptionOf, adoptionTodos } from './policies';

const FIELDS = {
  ...ENTRY_FIELDS,
  heading: field.text('The large heading, if it is not the title.', { longest: 150 }),
  legal: field.yesOrNo('Links it from the footer, and labels it as a draft until it is adopted.'),
  ...ADOPTION_FIELDS,
  ...PICTURE_FIELDS,
  previous_titles: PREVIOUS_TITLES,
};

export const PAGE = defineListedKind({
  name: 'page',
  location: 'pages',
  parents: [],
  fields: FIELDS,
  outlineRules(name) {
    const { sections = {}, ids = [] } = fixedPageRules(name) ?? {};
    return { wanted: sections, layoutIds: ids };
  },
  starter: {
    body: [
      '<!-- Link to this page from another, so that visitors can find it. -->',
      'Start with what the reader most needs to know.',
      '## A heading\n\nWrite more here. You can [link to a page](/contact-us).',
    ].join('\n\n'),
  },
  todos: (file, today) =>
    file.fields.legal ? adoptionTodos(file, today, 'Legal pages not adopted') : [],
  build(file, body): Page {
    const { name, fields, outline } = file;
    const rules = fixedPageRules(name);
    const others = outline.others.flatMap(({ heading, nodes }) => [heading, ...nodes]);
    const tree = { intro: body.resolve(outline.intro), body: body.resolve(others) };
    const page: Page = {
      ...entryOf(file),
      ...adoptionOf(file, body.context.today),
      heading: fields.heading || fields.title,
      legal: fields.legal ?? false,
      footer: rules?.footer ?? (fields.legal ? 'Your rights' : rules ? undefined : 'The charity'),
      picture: pictureOf(file, body.context),
      intro: toHtml(tree.intro),
      body: toHtml(tree.body),
      contents: body.contents(),
    };
    if (!rules) return page;

    checkFixedPage(file, rules);
    if (name === FEES_DOCUMENT) {
      body.needPrintable();
      page.tree = tree;
    }
    const sections = Object.keys(rules.sections).map((heading) => [heading, body.section(heading)]);
    return Object.assign(page, { sections: Object.fromEntries(sections) });
  },
});

type PageFile = ContentFile<Values<typeof FIELDS>>;

export function isPage(file: ContentFile, name: FixedPageName): file is PageFile {
  return file.kind === PAGE && file.name === name;
}

function checkFixedPage({ fields, refuse }: PageFile, rules: FixedPageRules): void {
  const { title, printed = [] } = rules;
  if (fields.title && fields.title !== title) {
    const advice = `To change the words at the top of the page, add "heading: ${fields.title}".`;
    refuse('title', `The title must stay "${title}", as it is the address. ${advice}`);
  }
  if (fields.draft) refuse('draft', 'The site needs this page, so it cannot be a draft.');
  for (const name of printed) {
    const fault = field.unprintable(fields[name]);
    if (fault) refuse(name, `${name}: ${fault}`);
  }
}
