/** Lists what the content folder holds, in the terms that its history uses. */
import { createHash } from 'node:crypto';
import { accessSync, constants, createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { ContentFolder } from './content-folder';

/** Maps each file's path to git's id for its bytes. */
export type Listing = Map<string, string>;

export function blobId(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** Two listings have the same digest only if every file is the same. */
export function digestOf(listing: Listing): string {
  const lines = [...listing].map(([path, id]) => `${id} ${path}`).sort();
  return createHash('sha256').update(lines.join('\n')).digest('hex');
}

/** Gives the paths that were changed, added or deleted. */
export function differences(before: Listing, after: Listing): string[] {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => before.get(path) !== after.get(path)).sort();
}

const known = new Map<string, { stamp: string; id: string }>();
/** A file's times may not move if it is written twice within one tick of the disk's clock. */
const SETTLED_MS = 2000;

async function idOfFile(folder: ContentFolder, path: string): Promise<string> {
  const file = join(folder.root, path);
  const { size, mtimeMs, ctimeMs, ino } = await stat(file);
  const stamp = [size, mtimeMs, ctimeMs, ino].join();
  const before = known.get(file);
  if (before?.stamp === stamp) return before.id;
  const hash = createHash('sha1').update(`blob ${size}\0`);
  for await (const piece of createReadStream(folder.locate(path))) hash.update(piece);
  const id = hash.digest('hex');
  if (ctimeMs < Date.now() - SETTLED_MS) known.set(file, { stamp, id });
  return id;
}

/** Reads only the files that have changed since it last looked, and never a link that leads out. */
export async function survey(folder: ContentFolder): Promise<Listing> {
  const listing: Listing = new Map();
  for (const path of folder.list().files) {
    // The check names a file that cannot be opened.
    const id = await idOfFile(folder, path).catch(() => undefined);
    if (id) listing.set(path, id);
  }
  return listing;
}

/** Lists what a survey leaves out: links that lead outside, and whatever cannot be opened. */
export function unusablePaths(folder: ContentFolder): string[] {
  const { files, outside } = folder.list();
  const isLocked = (path: string): boolean => {
    try {
      accessSync(join(folder.root, path), constants.R_OK);
      return false;
    } catch {
      return true;
    }
  };
  return [...outside, ...files.filter(isLocked)];
}

/** True if `path` is `other` itself, or is inside the folder of that name. */
export function isWithin(path: string, other: string): boolean {
  return `${path}/`.startsWith(`${other}/`);
}
