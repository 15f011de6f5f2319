/** Replaces the built site, so that its folder holds the whole old one or the whole new one. */
import { cpSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeBuiltFrom } from '../files/built-from';

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

/** Publishing replaces the whole folder, so a slip in OUT_DIR must not name one that matters. */
export function checkOutDir(out: string): void {
  if (!existsSync(out) || resolve(out) === resolve('out')) return;
  if (readdirSync(out).length === 0 || existsSync(join(out, 'site.json'))) return;
  throw new Error(`OUT_DIR is "${out}", which holds other files. Name a new or empty folder.`);
}

/** Puts a finished site beside the live one, since a rename cannot cross to another disk. */
export function copySite(finished: string, incoming: string, builtFrom?: string): void {
  removeFolder(incoming);
  cpSync(finished, incoming, { recursive: true });
  if (builtFrom) writeBuiltFrom(incoming, builtFrom);
}

/** The swap is two renames. The old site is left for `tidyUp`. */
export function swapIn(incoming: string, out: string): void {
  if (existsSync(out)) {
    removeFolder(`${out}.old`);
    renameSync(out, `${out}.old`);
  }
  renameSync(incoming, out);
}

export function isBetweenRenames(out: string): boolean {
  return !existsSync(out) && existsSync(`${out}.old`);
}

/** Puts the old site back if the new one never arrived, and otherwise deletes it. */
export function tidyUp(out: string): void {
  if (isBetweenRenames(out)) renameSync(`${out}.old`, out);
  else removeFolder(`${out}.old`);
}

/** `builtFrom` lets the editor tell which changes by hand are live. */
export function replaceSite(finished: string, out: string, builtFrom?: string): void {
  const incoming = `${out}.new`;
  try {
    copySite(finished, incoming, builtFrom);
    swapIn(incoming, out);
  } finally {
    tidyUp(out);
    removeFolder(incoming);
  }
}
