import type { Content, Page } from '@/lib/model/content';
import { LAUNCH_TOPICS, SETTINGS_GROUP } from '@/lib/model/content-files';
import {
  FEES_DOCUMENT,
  fixedPageRules,
  FOOTER_COLUMNS,
  isFixedPage,
  type DefaultPageName,
  type FixedPageName,
  type FixedPageRules,
} from '@/lib/model/fixed-pages';
import { toHtml } from '../markdown/html';
import * as field from '../read/field-types';
import { inGroup, labelled, type Values } from '../read/fields';
import type { Context } from '../resolve/body';
import type { ContentFile } from '../resolve/content-file';
import { say, setField } from '../wording';
import {
  buildAll,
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
  ...inGroup(SETTINGS_GROUP, {
    legal: labelled(
      'A legal page',
      field.yesOrNo('Links it from the footer, and labels it as a draft until it is adopted.'),
    ),
    footer: field.oneOf(
      'The footer column that links to it, if not the usual one.',
      [...FOOTER_COLUMNS, 'none'] as const,
      undefined,
    ),
    ...ADOPTION_FIELDS,
  }),
  ...PICTURE_FIELDS,
  previous_titles: PREVIOUS_TITLES,
};

export const PAGE = defineListedKind({
  name: 'page',
  location: 'pages',
  parents: [],
  fields: FIELDS,
  outlineRules(name) {
    const { sections = {}, ids = [], optional = [] } = fixedPageRules(name) ?? {};
    return { wanted: sections, layoutIds: ids, optional };
  },
  // The thanks are worded when a form is sent, not when the site is built.
  promisesReplies: ({ name, fields }) =>
    /-sent$|^call-me-back$/.test(name)
      ? 'never'
      : fields.legal
        ? 'if it says we will reply'
        : 'always',
  starter: {
    body: [
      '<!-- Link to this page from another, so that visitors can find it. -->',
      'Start with what the reader most needs to know.',
      '## A heading\n\nWrite more here. You can [link to a page](/contact-us).',
    ].join('\n\n'),
  },
  todos: (file, today) =>
    file.fields.legal ? adoptionTodos(file, today, LAUNCH_TOPICS.legalPages) : [],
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
      footer: footerOf(fields, rules),
      listed: !rules?.unlisted,
      picture: pictureOf(file, body.context),
      intro: toHtml(tree.intro),
      body: toHtml(tree.body),
      contents: body.contents(),
    };
    if (!rules) return page;

    if (!rules.hasDefault) checkFixedPage(file, rules);
    if (name === FEES_DOCUMENT) {
      body.needPrintable();
      page.tree = tree;
    }
    const sections = Object.keys(rules.sections).map((heading) => [heading, body.section(heading)]);
    return Object.assign(page, { sections: Object.fromEntries(sections) });
  },
});

type PageFile = ContentFile<Values<typeof FIELDS>>;

function footerOf({ footer, legal }: PageFile['fields'], rules?: FixedPageRules): Page['footer'] {
  if (footer) return footer === 'none' ? undefined : footer;
  if (legal) return 'Your rights';
  return rules ? rules.footer : 'The charity';
}

export function isPage(file: ContentFile, name: FixedPageName): file is PageFile {
  return file.kind === PAGE && file.name === name;
}

function checkFixedPage({ fields, refuse }: PageFile, rules: FixedPageRules): void {
  const { title, printed = [] } = rules;
  if (fields.title && fields.title !== title) {
    const advice = say`To change the words at the top of the page, ${setField('heading', fields.title)}.`;
    refuse('title', say`The title must stay "${title}", as it is the address. ${advice}`);
  }
  if (fields.draft) refuse('draft', 'The site needs this page, so it cannot be a draft.');
  for (const name of printed) {
    const fault = field.unprintable(fields[name]);
    if (fault) refuse(name, fault);
  }
}

/** A page that only lists things is kept out of sight until there are some. */
export function buildPages(
  lists: Partial<Record<DefaultPageName, unknown[]>>,
  context: Context,
): Pick<Content, 'pages' | 'fixed'> {
  const pages = buildAll(PAGE, context);
  for (const [name, items] of Object.entries(lists)) {
    const file = context.files.find((each) => isPage(each, name as FixedPageName))!;
    const page = file.model as Page;
    page.listed = items.length > 0 || page.intro + page.body !== '';
    if (file.hidden && items.length > 0)
      file.refuse('draft', 'Other pages lead to this one, so it cannot be a draft.');
  }
  const fixed = pages.filter(({ file_name }) => isFixedPage(file_name));
  return {
    pages,
    fixed: Object.fromEntries(fixed.map((page) => [page.file_name, page])) as Content['fixed'],
  };
}
