/** A link inside the content folder gives one file several names, and a rule about any of them applies. */
import { realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { standsAlone } from '@/lib/model/locations';
import type { ContentFolder } from './content-folder';

/** Gives the path, its real location, and any file such as site.md that is a link to it. */
export function namesOf(folder: ContentFolder, path: string): string[] {
  const real = folder.locate(path);
  const inside = relative(realpathSync(folder.root), real).replaceAll(sep, '/');
  const links = folder
    .list()
    .files.filter((other) => standsAlone(other) && folder.locate(other) === real);
  return [...new Set([path, inside, ...links])];
}
