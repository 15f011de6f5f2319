import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { listFiles, remove } from '../files';

/** Next's data for `next/link`, which the site does not use, and its spare copies of the 404 page. */
const NEVER_REQUESTED = /(^|\/)(index|__next\..*)\.txt$|^(404|_not-found)\/|^_next\/.*\.css$/;

/** Drops what no page leads to, directly or through a script. Files from public/ always stay. */
export function removeUnusedFiles(dir: string): void {
  const files = listFiles(dir).filter((path) => !existsSync(join('public', path)));
  const candidates = files.filter((path) => !NEVER_REQUESTED.test(path));
  const unseen = new Map(
    candidates.filter((path) => path.startsWith('_next/')).map((path) => [basename(path), path]),
  );
  const reached = candidates.filter((path) => path.endsWith('.html'));
  for (const path of reached) {
    for (const [name] of readFileSync(join(dir, path), 'utf8').matchAll(
      /(?<=\/)[\w.~-]+\.(js|woff2)\b/g,
    )) {
      const found = unseen.get(name);
      if (found) reached.push(found);
      unseen.delete(name);
    }
  }
  for (const path of [...files.filter((path) => NEVER_REQUESTED.test(path)), ...unseen.values()]) {
    remove(dir, path);
  }
}
