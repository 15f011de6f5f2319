import { FEES_DOCUMENT, FIXED_TITLES } from '@/lib/routes/addresses';
import type { Context } from '../context';
import type { Document } from '../documents';
import { Body } from '../markdown/body';
import type { Content, Page } from '../model';
import { unprintable } from '../printable';
import { isFixedPage } from '../sections';
import { FIXED_SECTIONS } from '../vocabulary';
import { entryOf, pictureOf, shown, sorted } from './entry';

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
  const page: Page = {
    ...entryOf(document),
    heading: fields.heading || fields.title,
    legal: fields.legal ?? false,
    adopted: fields.adopted,
    review_date: fields.review_date,
    picture: pictureOf(document, context),
    intro: body.html(outline.intro),
    body: body.html(outline.others.flatMap(({ heading, nodes }) => [heading, ...nodes])),
    contents: body.contents(),
  };
  if (!isFixedPage(name)) return page;

  checkFixedPage(document, FIXED_TITLES[name]);
  const sections = FIXED_SECTIONS[name].map((heading) => [heading, body.section(heading)]);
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
