/**
 * A lock between processes. The operating system releases it however its holder ends, so there is
 * never a stale one to remove. Node cannot lock a file by itself, so the lock is an open
 * transaction on an empty SQLite database.
 */
import { accessSync, constants, existsSync, truncateSync, writeFileSync } from 'node:fs';
import { errorCode } from '../support/reporting';
import { OWNER_ONLY } from './database';
import { loadDriver } from './driver';

/** Keep a reference to it, because the garbage collector also releases a lock. */
export interface Lock {
  release(): void;
}

/**
 * Gives undefined if the lock is still held after `waitMs`, during which the whole process waits.
 * A holder must never open the file itself, since closing any handle on it drops the lock.
 */
export async function tryLock(path: string, waitMs = 0): Promise<Lock | undefined> {
  const Sqlite = await loadDriver();
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY });
  // SQLite would open a file that it cannot write as read-only, which excludes nobody.
  accessSync(path, constants.W_OK);
  const db = new Sqlite(path, { timeout: waitMs });
  try {
    db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return { release: () => void db.close() };
  } catch (error) {
    db.close();
    if (errorCode(error) === 'SQLITE_BUSY') return undefined;
    if (errorCode(error) !== 'SQLITE_NOTADB') throw error;
    // Release 2 wrote a process id in its build lock. Nobody can hold a file that has text in it.
    truncateSync(path);
    return tryLock(path, waitMs);
  }
}
