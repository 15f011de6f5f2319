import { chmodSync, existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database, Statement } from 'better-sqlite3';
import { CommandError, errorCode } from '../support/reporting';
import { SECOND } from '../support/time';
import { inBackground } from './background';
import { loadDriver } from './driver';
import { checkVersion, migrate } from './migrations';

export const OWNER_ONLY = 0o600;

export const HOW_TO_RESTORE =
  'Stop the server, move the whole data folder aside, and restore a backup: copy the newest into ' +
  'a new data folder as submissions.db. See "Restore" in docs/running.md.';

/** SQLite takes a file with less than a page for a new database, and deletes the log beside it. */
const SMALLEST_FILE = 512;
/** This is well inside the 30 seconds for which a visitor's browser waits. */
const LONGEST_WAIT = 10 * SECOND;

export function databasePath(dataDir: string): string {
  return resolve(dataDir, 'submissions.db');
}

/** The error for damage that we find and SQLite does not. */
export function damage(): Error {
  return Object.assign(new Error('The database is damaged'), { code: 'SQLITE_CORRUPT' });
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(NOTADB|CORRUPT)/.test(errorCode(error));
}

/** Why the database failed, and what to do about it. */
export function explainFailure(error: unknown): string {
  const code = errorCode(error);
  if (isDamage(error)) return `The database is damaged (${code}). ${HOW_TO_RESTORE}`;
  if (code.startsWith('SQLITE_BUSY')) return `Another program has the database locked (${code}).`;
  return `Is the disk full? Does this user own DATA_DIR? (${code})`;
}

/** The file is made under another name, so that an empty file under the real one always means damage. */
async function createDatabase(dataDir: string): Promise<void> {
  const path = databasePath(dataDir);
  if (existsSync(`${path}-wal`)) throw damage();
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(`${path}.new`, '', { mode: OWNER_ONLY });
  const db = new (await loadDriver())(`${path}.new`);
  try {
    migrate(db);
  } finally {
    db.close();
  }
  renameSync(`${path}.new`, path);
}

/** Opens the database, making it if need be. Each commit is on the disk before it returns. */
export async function openDatabase(dataDir: string): Promise<Database> {
  const Sqlite = await loadDriver();
  const path = databasePath(dataDir);
  let db: Database | undefined;
  try {
    if (!existsSync(path)) await createDatabase(dataDir);
    if (statSync(path).size < SMALLEST_FILE) throw damage();
    db = new Sqlite(path, { timeout: 5 * SECOND });
    if (checkVersion(db) === 0) throw damage();
    // A restored backup may have come with looser permissions.
    for (const file of [path, `${path}-wal`, `${path}-shm`].filter(existsSync)) {
      chmodSync(file, OWNER_ONLY);
    }
    db.pragma('journal_mode = WAL');
    // The file does not remember this setting, and the driver's default can lose a commit in a power cut.
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    db.pragma('secure_delete = ON');
    migrate(db);
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof CommandError) throw error;
    throw new CommandError(`Cannot open ${path}. ${explainFailure(error)}`);
  }
}

/** Reads every page of a database or a backup, and throws if it is damaged. */
export async function verify(path: string): Promise<void> {
  type Rows = { structure: { integrity_check: string }; unreadable: { id: number } };
  const { structure, unreadable } = await inBackground<Rows>(path, {
    structure: ['PRAGMA integrity_check(1)'],
    // SQLite cannot tell if the last page of a long answer has been blanked.
    unreadable: ['SELECT id FROM submissions WHERE NOT json_valid(answers) LIMIT 1'],
  });
  if (structure[0]?.integrity_check !== 'ok' || unreadable.length > 0) throw damage();
}

/** Waits for another program's lock without blocking. Every write in the server goes through it. */
export async function whenFree<T>(write: () => T): Promise<T> {
  const giveUpAt = performance.now() + LONGEST_WAIT;
  for (;;) {
    try {
      return write();
    } catch (error) {
      if (!errorCode(error).startsWith('SQLITE_BUSY') || performance.now() > giveUpAt) throw error;
    }
    await sleep(25);
  }
}

export type Statements = <Row>(sql: string) => Statement<unknown[], Row>;

/** Prepares each statement once, so that its SQL can stand where it is used. */
export function statements(db: Database): Statements {
  const prepared = new Map<string, Statement>();
  return <Row>(sql: string) => {
    if (!prepared.has(sql)) prepared.set(sql, db.prepare(sql));
    return prepared.get(sql) as Statement<unknown[], Row>;
  };
}
