import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { OWNER_ONLY } from './database';

/** One moment's copy, taken while the server runs. The file appears only once it is complete. */
export function backUp(db: Database, path: string): void {
  const partial = `${path}.${process.pid}.partial`;
  const file = openSync(partial, 'wx', OWNER_ONLY);
  try {
    db.prepare('VACUUM INTO ?').run(partial);
    fsyncSync(file);
    renameSync(partial, path);
  } finally {
    closeSync(file);
    rmSync(partial, { force: true });
  }
}
