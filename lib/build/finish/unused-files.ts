import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, remove } from '../files';

/** Next's data for `next/link`, which the site does not use, and its spare copies of the 404 page. */
const NEVER_REQUESTED = /(^|\/)(index|__next\..*)\.txt$|^(404|_not-found)\/|^_next\/.*\.css$/;
const NEXT_FILE = /_next\/static\/[\w./~-]+\.(js|woff2)\b/g;

/** Drops what no page names, such as Next's own scripts. Files from public/ always stay. */
export function removeUnusedFiles(dir: string): void {
  const files = listFiles(dir).filter((path) => !existsSync(join('public', path)));
  const pages = files.filter((path) => path.endsWith('.html') && !NEVER_REQUESTED.test(path));
  const used = new Set(
    pages.flatMap((path) => readFileSync(join(dir, path), 'utf8').match(NEXT_FILE) ?? []),
  );
  for (const path of files) {
    if (NEVER_REQUESTED.test(path) || (path.startsWith('_next/') && !used.has(path)))
      remove(dir, path);
  }
}
