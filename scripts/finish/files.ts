import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Every file in a folder, as a path from it with forward slashes. */
export function listFiles(dir: string): string[] {
  return readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(dir, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'));
}

export function write(dir: string, path: string, data: string | Uint8Array): void {
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  writeFileSync(join(dir, path), data);
}

export function pageFile(href: string): string {
  return `${decodeURIComponent(href).slice(1)}index.html`;
}

/** Puts `addition` after the one place where `mark` stands, or fails. */
export function insertAfter(html: string, mark: string, addition: string): string {
  const parts = html.split(mark);
  if (parts.length !== 2) throw new Error(`expected one ${mark} but found ${parts.length - 1}`);
  return parts.join(mark + addition);
}

/** The href of every page in a built site, whether or not anything links to it. */
export function listPages(dir: string): string[] {
  return listFiles(dir)
    .filter((path) => /(^|\/)index\.html$/.test(path))
    .map((path) =>
      `/${path.replace(/index\.html$/, '')}`.split('/').map(encodeURIComponent).join('/'),
    )
    .sort();
}
