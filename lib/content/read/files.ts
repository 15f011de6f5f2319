/** Lists the content folder, finds a file in it by name, and keeps what was read from each. */
import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import path from 'node:path';
import { CLUTTER, DEEPEST, nameFromPath } from '@/lib/model/content-files';
import { LIMITS, listed, Mistake, quote, suggest, tooLarge } from '../problems';
import { either } from '../wording';

export interface DiskFile {
  /** Inside the content folder, with forward slashes: training/mobile.md */
  path: string;
  absolute: string;
  /** For an unpublished version, which is kept elsewhere: where it will be. */
  standsFor?: string;
  size: number;
  /** In milliseconds. An unpublished version has none. */
  changedAt?: number;
  /** Changes whenever the file does. Empty if the file cannot be opened. */
  stamp: string;
}

function scan(directory: string, inside: string[] = []): DiskFile[] {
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
      return { ...file, size: stats.size, changedAt: stats.mtimeMs, stamp };
    } catch {
      return file;
    }
  });
}

/** Empty if the folder is missing. No file is opened. */
export function listFolder(directory: string): DiskFile[] {
  try {
    return scan(directory);
  } catch {
    return [];
  }
}

/** A path as the editor would type it at the command line. */
export function shownPath(absolute: string): string {
  const relative = path.relative(process.cwd(), absolute);
  return (relative.startsWith('..') ? absolute : relative).split(path.sep).join('/');
}

export function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Finds the file that an editor names: beside their own file, by its path, or by name alone. */
export function findFile(typed: string, from: DiskFile, files: DiskFile[]): DiskFile {
  const wanted = decoded(typed).replaceAll('\\', '/').normalize('NFC').toLowerCase();
  const beside = path.posix.join(path.posix.dirname(from.path.toLowerCase()), wanted);
  const inside = wanted.replace(/^\.?\/?(content\/)?/, '');
  const tests = [
    (candidate: string) => candidate === beside,
    (candidate: string) => candidate === inside,
    (candidate: string) => candidate.endsWith(`/${inside}`),
  ];
  for (const matches of tests) {
    const found = files.filter((file) => matches(file.path.toLowerCase()));
    if (found.length === 1) return found[0]!;
    if (found.length === 0) continue;
    const paths = listed(found.map((file) => quote(file.path)));
    throw new Mistake(`${quote(typed)} could mean ${paths}. Rename one, or give its folder too.`);
  }
  const names = files.map((file) => (inside.includes('/') ? file.path : path.basename(file.path)));
  const advice = suggest(inside, names, 'Put the file there, or correct its name.');
  throw new Mistake([
    either({
      textEditor: `There is no ${quote(typed)} in the content folder. ${advice}`,
      form: `${quote(nameFromPath(typed))} is not on the website. Choose another, or upload it again.`,
    }),
  ]);
}

type Results = Map<string, { stamp: string; result: unknown }>;

// The preview reloads its modules after every save, which would empty a plain variable.
const shared = globalThis as { contentResults?: Results };
const results: Results = (shared.contentResults ??= new Map());

/** The result of reading a file, kept until the file changes. Callers must not alter it. */
export function readOnce<T>(file: DiskFile, read: (file: DiskFile) => T): T {
  // One entry does for all of a file's unpublished versions, of which typing makes thousands.
  const key = file.standsFor ? `next ${file.standsFor}` : file.absolute;
  const known = results.get(key);
  if (known?.stamp === file.stamp) return known.result as T;
  const result = read(file);
  results.set(key, { stamp: file.stamp, result });
  return result;
}

export const CANNOT_OPEN =
  'This cannot be opened. Close any program that is using it, or copy the file here again.';

/** A title or a file's name, as a plain name: "A+" is a-plus. */
export function plainName(text: string): string {
  // A Mac spells "é" in a file's name as two characters, and every name is compared as one.
  const words = text
    .toLowerCase()
    .normalize('NFC')
    .replaceAll('+', ' plus ')
    .replaceAll('&', ' and ');
  return (words.replace(/['’]/g, '').match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['untitled']).join('-');
}

function startsLikePdf(file: string): boolean {
  const start = Buffer.alloc(1024);
  try {
    const handle = openSync(/*turbopackIgnore: true*/ file, 'r');
    readSync(handle, start);
    closeSync(handle);
  } catch {
    return false;
  }
  return start.includes('%PDF-');
}

export function findPdf(name: string, from: DiskFile, pdfs: DiskFile[]): DiskFile {
  const notPdf = `${quote(name)} is not a PDF. Open it and choose "Save as PDF".`;
  if (/\.(?!pdf$)[a-z]{2,4}$/i.test(name)) throw new Mistake(notPdf);
  const file = findFile(name, from, pdfs);
  if (file.size > LIMITS.uploadBytes) throw new Mistake(`${quote(name)} ${tooLarge(file.size)}`);
  if (!startsLikePdf(file.absolute)) throw new Mistake(notPdf);
  return file;
}
