/** The editor's only way into the content folder. Nothing outside it can be reached from here. */
import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { CLUTTER, DEEPEST } from '@/lib/model/content-files';
import type { Version } from '../model/files';

export class OutsideContent extends Error {
  override name = 'OutsideContent';

  constructor(readonly path: string) {
    super(`"${path}" is not inside the content folder.`);
  }
}

export function versionOf(bytes: Buffer): string;
export function versionOf(bytes: Buffer | undefined): Version;
export function versionOf(bytes: Buffer | undefined): Version {
  return bytes ? createHash('sha256').update(bytes).digest('hex') : null;
}

/** Follows every link, as far as the path exists. Throws for a link that leads nowhere. */
function realPath(absolute: string): string {
  return lstatSync(absolute, { throwIfNoEntry: false })
    ? realpathSync(absolute)
    : join(realPath(dirname(absolute)), basename(absolute));
}

function isPlain(path: string): boolean {
  const names = path.split('/');
  const isFit = (name: string): boolean => /^[^\\\p{Cc}]+$/u.test(name) && !CLUTTER.test(name);
  return names.every(isFit) && names.length <= DEEPEST;
}

export class ContentFolder {
  constructor(readonly root: string) {}

  /** Gives where a file is, or would be. `path` is inside the folder, with forward slashes. */
  locate(path: string): string {
    try {
      const real = isPlain(path) && realPath(join(this.root, path));
      if (real && real.startsWith(realpathSync(this.root) + sep)) return real;
    } catch {
      // The path has a broken link, a loop, or a name that no disk would take.
    }
    throw new OutsideContent(path);
  }

  /** Gives undefined if there is no such file. */
  read(path: string): Buffer | undefined {
    const file = this.locate(path);
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
  }

  version(path: string): Version {
    return versionOf(this.read(path));
  }

  /** Lists every file, and apart from them any link that leads out of the folder. */
  list(inside = ''): { files: string[]; outside: string[] } {
    const found = { files: [] as string[], outside: [] as string[] };
    const entries = readdirSync(join(this.root, inside), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (CLUTTER.test(entry.name)) continue;
      const path = inside + entry.name;
      try {
        // Following links is most of the time, and visitors wait while this runs.
        const stats = entry.isFile() && isPlain(path) ? entry : statSync(this.locate(path));
        if (stats.isFile()) found.files.push(path);
        if (!stats.isDirectory()) continue;
        const { files, outside } = this.list(`${path}/`);
        found.files.push(...files);
        found.outside.push(...outside);
      } catch {
        found.outside.push(path);
      }
    }
    return found;
  }
}
