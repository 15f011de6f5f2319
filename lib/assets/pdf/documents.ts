/** The site's downloads: a PDF of each policy, and the course list and fees. */
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { PhrasingContent, RootContent, TableCell, TableRow } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Content, Policy } from '@/lib/model/content';
import { asSentences, FEE_COLUMNS, feesTable, type FeeGroup, type FeeRow } from '@/lib/model/fees';
import { FEES_DOCUMENT, fixedPageRules } from '@/lib/model/fixed-pages';
import type { Place } from '@/lib/model/places';
import { documentHref } from '@/lib/routes/addresses';
import { cached, fingerprint, nameInBuild } from '../cache';
import { link, text } from './layout/pieces';
import type { PdfText } from './marks';

const rendered = new WeakMap<Content, Map<string, Promise<Buffer>>>();

/** File names, without `.pdf`. */
export function documentNames(content: Content): string[] {
  return [...content.policies.map((policy) => policy.file_name), FEES_DOCUMENT];
}

function noticeFor({ adopted, review_date }: Policy, { messages }: Content): string {
  const status = adopted
    ? `Adopted by the trustees on ${adopted.text}.`
    : messages['Draft not adopted'].text;
  return review_date
    ? `${status} ${adopted ? 'Next review' : 'Review date'}: ${review_date.text}.`
    : status;
}

/** A PDF is rendered again only if what it shows has changed. A new notice, or a copied folder, is no change. */
function pdfOf(whole: PdfText): Promise<Buffer> {
  const { name, url, charity_number, phone, phone_href, email, address } = whole.site;
  const site = { name, url, charity_number, phone, phone_href, email, address };
  const inputs = structuredClone({ ...whole, site });
  visit(inputs.tree, 'image', (image) => {
    image.url = fingerprint(readFileSync(/*turbopackIgnore: true*/ image.url));
  });
  return cached(nameInBuild('pdf', inputs), async () =>
    (await import('./render')).renderPdf({ ...whole, site }),
  );
}

async function make(content: Content, name: string): Promise<Buffer> {
  if (name === FEES_DOCUMENT) return pdfOf(feesDocument(content));
  const policy = content.policies.find(({ file_name }) => file_name === name);
  if (!policy) throw new Error(`There is no document called ${name}.pdf.`);
  if (policy.upload) return readFile(/*turbopackIgnore: true*/ policy.upload);
  const { title, summary, href, tree, adopted } = policy;
  const notice = noticeFor(policy, content);
  return pdfOf({ title, summary, href, tree, site: content.site, notice, draft: !adopted });
}

/** The editor's upload, or else a generated PDF. Made once, for its download and its size. */
export function renderDocument(content: Content, name: string): Promise<Buffer> {
  const documents = rendered.get(content) ?? new Map<string, Promise<Buffer>>();
  rendered.set(content, documents);
  if (!documents.has(name)) documents.set(name, make(content, name));
  return documents.get(name)!;
}

/**
 * For a build. React writes a page's data in the order that its parts are ready, so a page that
 * waited for a PDF could differ from one build to the next.
 */
export async function withDocumentSizes(content: Content): Promise<Content> {
  const documentSizes: Record<string, number> = {};
  for (const name of documentNames(content))
    documentSizes[name] = (await renderDocument(content, name)).length;
  return { ...content, documentSizes };
}

function documentsOn({ kind, entry }: Place, { policies }: Content): string[] {
  if (kind === 'policy') return [entry.file_name];
  const downloads = kind === 'page' && fixedPageRules(entry.file_name)?.downloads;
  if (downloads === 'policies') return policies.map((policy) => policy.file_name);
  return downloads === 'fees' ? [FEES_DOCUMENT] : [];
}

/** The size of each PDF that a page offers, by its href. Making the rest would slow the preview. */
export async function documentBytes(
  content: Content,
  place: Place,
): Promise<Record<string, number>> {
  const sizes = documentsOn(place, content).map(async (name) => [
    documentHref(name),
    content.documentSizes?.[name] ?? (await renderDocument(content, name)).length,
  ]);
  return Object.fromEntries(await Promise.all(sizes));
}

const SHARES = [0.385, 0.16, 0.225, 0.23];

function cell(words: PhrasingContent, note?: string): TableCell {
  return { type: 'tableCell', children: [words], data: note ? { note: [text(note)] } : undefined };
}

function tableRow(cells: TableCell[]): TableRow {
  return { type: 'tableRow', children: cells };
}

function courseRow({ title, href, duration, fee, feeNotes, nextStart }: FeeRow): TableRow {
  return tableRow([
    cell(link(href, title)),
    cell(text(duration)),
    cell(text(fee), asSentences(feeNotes)),
    cell(text(nextStart.text)),
  ]);
}

function section({ heading, rows }: FeeGroup): RootContent[] {
  return [
    { type: 'heading', depth: 2, children: [text(heading)] },
    {
      type: 'table',
      data: { shares: SHARES, rowHeaders: true },
      children: [tableRow(FEE_COLUMNS.map((name) => cell(text(name)))), ...rows.map(courseRow)],
    },
  ];
}

export function feesDocument({ site, courses, fixed }: Content): PdfText {
  const { heading, summary, href, tree } = fixed[FEES_DOCUMENT];
  const children = [...tree!.intro, ...feesTable(courses).flatMap(section), ...tree!.body];
  return { title: heading, summary, href, site, tree: { type: 'root', children } };
}
