import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../support/reporting';
import { DAY } from '../support/time';
import { inBackground } from './background';
import { isDamage, OWNER_ONLY, verify } from './database';
import { purgeDoubt } from './retention';
import type { Store } from './store';

export const BACKUP_DAYS = 30;

/** Starts the clock on a first backup, once there is a form to lose. */
export function expectBackup({ facts, submissions }: Store, now = Date.now()): void {
  const isKnown = facts.get('backed-up-at') ?? facts.get('no-backup-since');
  if (isKnown === undefined && submissions.lastId() > 0) facts.set('no-backup-since', now);
}

/** Copies the database while the server runs. The copy gets its name only once it has been verified. */
export async function backUp({ db }: Store, path: string): Promise<void> {
  await verify(db.name);
  const partial = `${path}.${process.pid}.partial`;
  const file = openSync(partial, 'wx', OWNER_ONLY);
  try {
    db.prepare('VACUUM INTO ?').run(partial);
    fsyncSync(file);
    await verify(partial).catch((error) => {
      if (!isDamage(error)) throw error;
      throw new CommandError(`The copy at ${path} came out damaged. Check that disk.`);
    });
    renameSync(partial, path);
  } finally {
    closeSync(file);
    rmSync(partial, { force: true });
  }
}

/** How many forms a database has ever held. This only grows, unless the database is replaced. */
async function formsEver(path: string): Promise<number> {
  const { sequence } = await inBackground<{ sequence: { seq: number } }>(path, {
    sequence: ["SELECT seq FROM sqlite_sequence WHERE name = 'submissions'"],
  });
  return sequence[0]?.seq ?? 0;
}

/**
 * Deletes the old backups beside a new, verified one. It spares any that has seen more forms than
 * the new one, and all of them while the clock is in doubt. Gives the names of those it spared.
 */
export async function deleteOldBackups(
  store: Store,
  folder: string,
  newest: string,
): Promise<string[]> {
  const forms = await formsEver(newest);
  const spared: string[] = [];
  for (const name of readdirSync(folder).filter((name) => /^submissions-.*\.db$/.test(name))) {
    const path = join(folder, name);
    if (statSync(path).mtimeMs > Date.now() - BACKUP_DAYS * DAY) continue;
    const held = await formsEver(path).catch((error) => (isDamage(error) ? 0 : Infinity));
    if (held > forms || purgeDoubt(store)) spared.push(name);
    else rmSync(path);
  }
  return spared;
}
