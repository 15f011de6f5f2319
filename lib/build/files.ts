import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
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

/** Deletes a file, and the folders that it leaves empty. */
export function remove(dir: string, path: string): void {
  rmSync(join(dir, path));
  for (
    let folder = dirname(path);
    readdirSync(join(dir, folder)).length === 0;
    folder = dirname(folder)
  ) {
    rmdirSync(join(dir, folder));
  }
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

/** The href of every page in a built site, linked to or not. Old addresses are left out. */
export function listPages(dir: string): string[] {
  return listFiles(dir)
    .filter((path) => /(^|\/)index\.html$/.test(path))
    .filter((path) => !readFileSync(join(dir, path), 'utf8').includes('<meta http-equiv="refresh"'))
    .map((path) =>
      `/${path.replace(/index\.html$/, '')}`.split('/').map(encodeURIComponent).join('/'),
    )
    .sort();
}
