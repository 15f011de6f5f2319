import { cpSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Publishing replaces the whole folder, so a slip in OUT_DIR must not name one that matters. */
export function checkOutDir(out: string): void {
  if (!existsSync(out) || resolve(out) === resolve('out')) return;
  if (readdirSync(out).length === 0 || existsSync(join(out, 'site.json'))) return;
  throw new Error(`OUT_DIR is "${out}", which holds other files. Name a new or empty folder.`);
}

/** Two renames, so that the folder holds the whole old site or the whole new one, never a mixture. */
export function publish(finished: string, out: string): void {
  const target = resolve(out);
  const [incoming, outgoing] = [`${target}.new`, `${target}.old`];
  for (const leftover of [incoming, outgoing]) rmSync(leftover, { recursive: true, force: true });
  // Copied first, since a rename cannot cross to another disk.
  cpSync(finished, incoming, { recursive: true });
  if (existsSync(target)) renameSync(target, outgoing);
  renameSync(incoming, target);
  rmSync(outgoing, { recursive: true, force: true });
}
