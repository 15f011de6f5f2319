/** The office's one stylesheet, and the headers that allow it and nothing else. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SECURITY_HEADERS } from '@/lib/routes/headers';
import { PROJECT_DIR } from '@/server/support/project';

/** These come first, since the features' own sheets build on them. */
const BASE_SHEETS = ['app/tokens.css', 'app/globals.css', 'server/office/shell/office.css'];

/** Every stylesheet under server/ is for the office's pages, so a feature need not list its own. */
function readStyles(): string {
  const base = BASE_SHEETS.map((path) => join(PROJECT_DIR, path));
  const features = readdirSync(join(PROJECT_DIR, 'server'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.css'))
    .map((path) => join(PROJECT_DIR, 'server', path))
    .filter((file) => !base.includes(file))
    .sort();
  return [...base, ...features]
    .map((file) => readFileSync(file, 'utf8'))
    .join('')
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ');
}

const STYLES = readStyles();

/** Adds the font that the built site serves, which the browser may already have. */
export function stylesFor(homePage: string): string {
  return (/@font-face\{[^}<]*\}/.exec(homePage)?.[0] ?? '') + STYLES;
}

/** No `style` attribute is heeded. No script runs either, but for one that has the `nonce`. */
export function officeHeaders(styles?: string, nonce?: string): Record<string, string> {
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
