import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { default as Driver, Database, Statement } from 'better-sqlite3';
import { errorCode, CommandError } from '../support/reporting';
import { SECOND } from '../support/time';
import { checkVersion, migrate } from './migrations';

export const OWNER_ONLY = 0o600;

export function databasePath(dataDir: string): string {
  return resolve(dataDir, 'submissions.db');
}

/** Opens the database, making it if need be. Each commit is on the disk before it returns. */
export async function openDatabase(dataDir: string): Promise<Database> {
  const Sqlite = await loadDriver();
  const path = databasePath(dataDir);
  let db: Database | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY });
    db = new Sqlite(path, { timeout: 5 * SECOND });
    checkVersion(db);
    // A restored backup may have come with looser permissions.
    for (const file of [path, `${path}-wal`, `${path}-shm`].filter(existsSync)) {
      chmodSync(file, OWNER_ONLY);
    }
    db.pragma('journal_mode = WAL');
    // Not remembered by the file, and the driver's default can lose a commit in a power cut.
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    db.pragma('secure_delete = ON');
    migrate(db);
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof CommandError) throw error;
    const code = errorCode(error);
    const remedy = /NOTADB|CORRUPT/.test(code)
      ? 'It is damaged, or is not a database. Keep it, and restore a backup.'
      : 'Check DATA_DIR, that this user owns it, and that the disk has room.';
    throw new CommandError(`Cannot open ${path} (${code}). ${remedy}`);
  }
}

/** Deleted rows linger in the write-ahead log until this. False if a reader was in the way. */
export function emptyLog(db: Database): boolean {
  return db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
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

/** Version 13 needs no compiler, but crashes Node 20, which therefore gets version 12. */
const DRIVER = parseInt(process.versions.node) >= 22 ? 'better-sqlite3' : 'better-sqlite3-node20';

async function loadDriver(): Promise<typeof Driver> {
  try {
    const driver: typeof Driver = (await import(DRIVER)).default;
    // The native part is loaded only by the first database.
    new driver(':memory:').close();
    return driver;
  } catch (error) {
    throw new CommandError(
      `The database driver is not installed for Node ${process.version} (${errorCode(error)}). ` +
        'Run "npm run setup" in a clone, or install the release again. ' +
        'On Node 20 that may need a C++ compiler; on Node 22 or later it does not.',
    );
  }
}
