import type { Content, Page } from '@/lib/model/content';
import { FEES_DOCUMENT, FIXED_PAGES, fixedPageRules, isFixedPage } from '@/lib/model/fixed-pages';
import type { Context } from '../context';
import type { Document } from '../documents';
import { Body } from '../markdown/body';
import { toHtml } from '../markdown/html';
import { unprintable } from '../printable';
import { entryOf, pictureOf, shown, sorted } from './entry';
import { checkPrintable } from './policies';

/** The fields that go into the site's sharing picture, and the PDF of fees. */
const PRINTED: Record<string, ('heading' | 'summary')[]> = {
  home: ['heading'],
  [FEES_DOCUMENT]: ['heading', 'summary'],
};

function checkFixedPage({ name, fields, report, lineOf }: Document<'page'>, title: string): void {
  if (fields.title && fields.title !== title) {
    const advice = `To change the words at the top of the page, add "heading: ${fields.title}".`;
    report(lineOf('title'), `The title must stay "${title}", as it is the address. ${advice}`);
  }
  if (fields.draft) report(lineOf('draft'), 'The site needs this page, so it cannot be a draft.');
  for (const field of PRINTED[name] ?? []) {
    const fault = unprintable(fields[field]);
    if (fault) report(lineOf(field), `${field}: ${fault}`);
  }
}

function pageOf(document: Document<'page'>, context: Context): Page {
  const { name, fields, outline } = document;
  const body = new Body(document, context);
  const others = outline.others.flatMap(({ heading, nodes }) => [heading, ...nodes]);
  const tree = { intro: body.resolve(outline.intro), body: body.resolve(others) };
  if (name === FEES_DOCUMENT) checkPrintable(document.tree, document.report);
  const rules = fixedPageRules(name);
  const page: Page = {
    ...entryOf(document),
    heading: fields.heading || fields.title,
    legal: fields.legal ?? false,
    adopted: fields.adopted,
    review_date: fields.review_date,
    picture: pictureOf(document, context),
    footer: rules?.footer ?? (fields.legal ? 'Your rights' : rules ? undefined : 'The charity'),
    intro: toHtml(tree.intro),
    body: toHtml(tree.body),
    tree: name === FEES_DOCUMENT ? tree : undefined,
    contents: body.contents(),
  };
  if (!isFixedPage(name)) return page;

  checkFixedPage(document, FIXED_PAGES[name].title);
  const sections = Object.entries(FIXED_PAGES[name].sections).map(([heading, shape]) => [
    heading,
    body.section(heading, shape),
  ]);
  return Object.assign(page, { sections: Object.fromEntries(sections) });
}

export function buildPages(
  documents: Document<'page'>[],
  context: Context,
): Pick<Content, 'pages' | 'fixed'> {
  const pages = shown(sorted(documents), (document) => pageOf(document, context));
  const fixed = pages.flatMap((page) =>
    isFixedPage(page.file_name) ? [[page.file_name, page]] : [],
  );
  return { pages, fixed: Object.fromEntries(fixed) as Content['fixed'] };
}
