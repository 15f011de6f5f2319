import * as pagefind from 'pagefind';
import { escapeHtml } from '@/lib/model/entries';
import type { SearchRecord } from '@/lib/search/records';
import { write } from './files';

/** Pagefind also makes its own search boxes, a worker and a highlighter, which nothing requests. */
const NEEDED = /^(pagefind\.js|pagefind-entry\.json|wasm\.en\.pagefind|.*\.pf_\w+)$/;

function asHtml({ href, title, kind, summary, keywords, body }: SearchRecord): string {
  const meta = Object.entries({ href, kind, summary }).map(
    ([name, value]) =>
      `<meta data-pagefind-meta="${name}[content]" content="${escapeHtml(value)}">`,
  );
  return `<html lang="en"><head>${meta.join('')}</head><body>
    <h1 data-pagefind-weight="10">${escapeHtml(title)}</h1>
    <p data-pagefind-weight="10">${escapeHtml(keywords.join(', '))}</p>
    <p data-pagefind-weight="2">${escapeHtml(summary)}</p>
    <div data-pagefind-weight="0.5">${body.map((html) => `<div>${html.replace(/<(\/?)h\d/g, '<$1p')}</div>`).join('')}</div>
  </body></html>`;
}

function checked<Result extends { errors: string[] }>(result: Result): Result {
  if (result.errors.length > 0) throw new Error(`Pagefind failed: ${result.errors.join('; ')}`);
  return result;
}

export async function writeSearchIndex(dir: string, records: SearchRecord[]): Promise<void> {
  try {
    // Without the plus sign, "A+" would be the word "a".
    const index = checked(await pagefind.createIndex({ includeCharacters: '+' })).index!;
    for (const record of records) {
      checked(await index.addHTMLFile({ url: record.href, content: asHtml(record) }));
    }
    for (const { path, content } of checked(await index.getFiles()).files) {
      if (NEEDED.test(path)) write(dir, `pagefind/${path}`, content);
    }
  } finally {
    await pagefind.close();
  }
}
