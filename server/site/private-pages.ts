/** What the office's pages and a learner's own share: one inline stylesheet, and headers that allow nothing else. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SECURITY_HEADERS } from '@/lib/routes/headers';
import { PROJECT_DIR } from '../support/project';

export const SITE_SHEETS = ['app/tokens.css', 'app/globals.css'];

/** Each path is from the project's folder, and must be among the `files` of package.json. */
export function readSheets(paths: string[]): string {
  return paths
    .map((path) => readFileSync(join(PROJECT_DIR, path), 'utf8'))
    .join('')
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ');
}

/** The font that the built site serves, which the browser may already have. */
export function fontFaceIn(homePage: string): string {
  return /@font-face\{[^}<]*\}/.exec(homePage)?.[0] ?? '';
}

/** No `style` attribute is heeded. No script runs either, but for one that has the `nonce`. */
export function privateHeaders(styles?: string, nonce?: string): Record<string, string> {
  const hash = styles && createHash('sha256').update(styles).digest('base64');
  const scripted = nonce
    ? ` 'nonce-${nonce}'; script-src 'nonce-${nonce}'; connect-src 'self'; frame-src 'self'`
    : '';
  return {
    ...SECURITY_HEADERS,
    'cache-control': 'no-store',
    'content-security-policy':
      `default-src 'none'; style-src ${hash ? `'sha256-${hash}'` : "'none'"}${scripted}; font-src 'self'; ` +
      "img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    'referrer-policy': 'same-origin',
    'x-robots-tag': 'noindex, nofollow',
  };
}
