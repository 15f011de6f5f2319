/** The site's downloads: a PDF of each policy, and the course list and fees. */
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Content, Policy } from '@/lib/content/model';
import { FEES_DOCUMENT } from '@/lib/routes/addresses';
import { feesDocument } from './fees-document';
import { checkCharacters } from './fonts';
import { policyDocument, policyFile } from './policy-document';
import { renderPdf } from './render';

const rendered = new WeakMap<Content, Map<string, Promise<Buffer>>>();

/** File names, without `.pdf`. */
export function documentNames(content: Content): string[] {
  return [...content.policies.map((policy) => policy.file_name), FEES_DOCUMENT];
}

async function readUpload(policy: Policy, upload: string): Promise<Buffer> {
  const subject = `${policyFile(policy)}: the upload ${path.basename(upload)}`;
  const bytes = await readFile(/*turbopackIgnore: true*/ upload).catch((cause: unknown) => {
    throw new Error(`${subject} cannot be found. Add the file, or empty "upload:".`, { cause });
  });
  if (bytes.subarray(0, 1024).includes('%PDF-')) return bytes;
  throw new Error(`${subject} is not a PDF. Open it and use "Save as PDF".`);
}

async function make(content: Content, name: string): Promise<Buffer> {
  const policy = content.policies.find(({ file_name }) => file_name === name);
  if (policy?.upload) return readUpload(policy, policy.upload);
  if (!policy && name !== FEES_DOCUMENT)
    throw new Error(`There is no document called ${name}.pdf.`);

  // Checked first, since a placeholder can carry these into any other file.
  const { site } = content;
  for (const words of [site.name, site.charity_number, site.phone, site.email]) {
    checkCharacters(words, 'content/site.md');
  }
  if (!policy) return renderPdf(feesDocument(content));
  return renderPdf(policyDocument(policy, content)).catch((cause: Error) => {
    throw new Error(`${policyFile(policy)}: ${cause.message}`, { cause });
  });
}

/** The editor's upload, or else a generated PDF. Made once, for its download and its size. */
export function renderDocument(content: Content, name: string): Promise<Buffer> {
  const documents = rendered.get(content) ?? new Map<string, Promise<Buffer>>();
  rendered.set(content, documents);
  if (!documents.has(name)) documents.set(name, make(content, name));
  return documents.get(name)!;
}
