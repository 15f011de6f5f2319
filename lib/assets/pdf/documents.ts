/** The site's downloads: a PDF of each policy, and the course list and fees. */
import { readFile } from 'node:fs/promises';
import type { Content, Policy } from '@/lib/model/content';
import { FEES_DOCUMENT, fixedPageRules } from '@/lib/model/fixed-pages';
import type { Place } from '@/lib/model/places';
import { documentHref } from '@/lib/routes/addresses';
import { feesDocument } from './fees-document';
import { renderPdf } from './render';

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

async function make(content: Content, name: string): Promise<Buffer> {
  if (name === FEES_DOCUMENT) return renderPdf(feesDocument(content));
  const policy = content.policies.find(({ file_name }) => file_name === name);
  if (!policy) throw new Error(`There is no document called ${name}.pdf.`);
  if (policy.upload) return readFile(/*turbopackIgnore: true*/ policy.upload);
  const { title, summary, href, tree, adopted } = policy;
  const notice = noticeFor(policy, content);
  return renderPdf({ title, summary, href, tree, site: content.site, notice, draft: !adopted });
}

/** The editor's upload, or else a generated PDF. Made once, for its download and its size. */
export function renderDocument(content: Content, name: string): Promise<Buffer> {
  const documents = rendered.get(content) ?? new Map<string, Promise<Buffer>>();
  rendered.set(content, documents);
  if (!documents.has(name)) documents.set(name, make(content, name));
  return documents.get(name)!;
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
    (await renderDocument(content, name)).length,
  ]);
  return Object.fromEntries(await Promise.all(sizes));
}
