/** The office's one stylesheet, and the headers that allow it and nothing else. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SECURITY_HEADERS } from '@/lib/routes/headers';

/** This file is at one depth in the source and at another in a release. Both hold the styles. */
function packageFolder(folder = dirname(fileURLToPath(import.meta.url))): string {
  const isTop = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isTop ? folder : packageFolder(dirname(folder));
}

function readStyles(): string {
  const top = packageFolder();
  const own = ['server/office', 'server/editor'].flatMap((folder) =>
    readdirSync(join(top, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.css'))
      .map((name) => join(folder, name))
      .sort(),
  );
  return [
    ...new Set([
      'app/tokens.css',
      'app/globals.css',
      join('server/office/shell/office.css'),
      ...own,
    ]),
  ]
    .map((file) => readFileSync(join(top, file), 'utf8'))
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
