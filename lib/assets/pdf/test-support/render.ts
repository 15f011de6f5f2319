import { contentWith, page, type Files } from '@/lib/content/test-support/folder';
import { renderDocument } from '../documents';
import { readPdf } from './read-pdf';

export const policy = (body: string, fields: Record<string, string> = {}): Files => ({
  'policies/fire-safety.md': page(body, { title: 'Fire Safety', ...fields }),
});

export async function renderPolicy(body: string, fields = {}, files: Files = {}) {
  return renderDocument(await contentWith({ ...policy(body, fields), ...files }), 'fire-safety');
}

export const readPolicy = async (...args: Parameters<typeof renderPolicy>) =>
  readPdf(await renderPolicy(...args));
