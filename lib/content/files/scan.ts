/** Lists the content folder without opening any file. */
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';

export interface ContentFile {
  /** Inside the content folder, with forward slashes: training/mobile.md */
  path: string;
  absolute: string;
  size: number;
  /** Changes whenever the file does. Empty if the file cannot be opened. */
  stamp: string;
}

/** What Windows, macOS, Word and text editors leave beside a file. */
const CLUTTER = /^[.~#]|~$|\.(bak|tmp|swp)$|^(thumbs\.db|desktop\.ini|__macosx|icon\r)$/i;
/** Deep enough for any real filing, and it ends a loop of shortcuts. */
const DEEPEST = 6;

export function scan(directory: string, inside: string[] = []): ContentFile[] {
  const names = readdirSync(/*turbopackIgnore: true*/ directory).sort();
  return names.flatMap((name) => {
    if (CLUTTER.test(name)) return [];
    const absolute = path.join(/*turbopackIgnore: true*/ directory, name);
    const parts = [...inside, name.normalize('NFC')];
    const file = { path: parts.join('/'), absolute, size: 0, stamp: '' };
    try {
      const stats = statSync(/*turbopackIgnore: true*/ absolute);
      if (stats.isDirectory() && parts.length < DEEPEST) return scan(absolute, parts);
      if (!stats.isFile()) return file;
      const stamp = [stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino].join();
      return { ...file, size: stats.size, stamp };
    } catch {
      return file;
    }
  });
}

/** A path as the editor would type it at the command line. */
export function shownPath(absolute: string): string {
  const relative = path.relative(process.cwd(), absolute);
  return (relative.startsWith('..') ? absolute : relative).split(path.sep).join('/');
}
