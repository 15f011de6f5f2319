/** Keeps a running server from sharing its database, or storing where nobody will look. */
import { closeSync, fstatSync, mkdirSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Database } from 'better-sqlite3';
import { CommandError, errorCode } from '../support/reporting';
import { SECOND } from '../support/time';
import { explainFailure, isDamage, openDatabase, verify } from './database';
import { tryLock, type Lock } from './lock';

/** This byte of the header is 2 in a database that is in use, and 1 in a backup. */
const WRITE_VERSION_AT = 18;

/** Takes the data folder for this server alone. */
async function lockFolder(dataDir: string): Promise<Lock> {
  const path = resolve(dataDir, 'server.lock');
  let lock: Lock | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    lock = await tryLock(path, SECOND);
  } catch (error) {
    if (error instanceof CommandError) throw error;
    throw new CommandError(
      `Cannot lock ${path} (${errorCode(error)}). Check DATA_DIR, and that this user owns it.`,
    );
  }
  if (lock) return lock;
  throw new CommandError(
    `Another server is already using ${resolve(dataDir)}. Stop it first, or give this one ` +
      'its own DATA_DIR. Nothing has been changed.',
  );
}

/** Gives the inodes of the database and its log. A moved or deleted file can still be written to. */
function identity(path: string): string | undefined {
  try {
    return [path, `${path}-wal`].map((file) => statSync(file, { bigint: true }).ino).join();
  } catch {
    return undefined;
  }
}

function isInUse(handle: number): boolean {
  const version = Buffer.alloc(1);
  try {
    readSync(handle, version, 0, 1, WRITE_VERSION_AT);
  } catch {
    // A disk that cannot be read is damage too.
  }
  return version[0] === 2;
}

export class Guard {
  private readonly files: string | undefined;
  /** This stays open, since closing any handle on a file drops all of this process's locks on it. */
  private readonly handle: number;
  private damaged = false;
  private verifiedVersion?: number;
  private verifying?: Promise<void>;

  private constructor(
    readonly db: Database,
    private readonly lock: Lock,
  ) {
    // SQLite would wait by stopping the whole process, pages and all. `whenFree` waits instead.
    db.pragma('busy_timeout = 0');
    this.files = identity(db.name);
    this.handle = openSync(db.name, 'r');
  }

  /** The folder is locked before anything in it is changed. */
  static async open(dataDir: string): Promise<Guard> {
    const lock = await lockFolder(dataDir);
    try {
      return new Guard(await openDatabase(dataDir), lock);
    } catch (error) {
      lock.release();
      throw error;
    }
  }

  /** Says why nothing may be stored, if so. It is quick enough to ask at every commit. */
  fault(): 'data-moved' | 'database-damaged' | undefined {
    if (identity(this.db.name) !== this.files) return 'data-moved';
    // Catches a file that was emptied, or had a backup copied over it.
    this.damaged ||= !isInUse(this.handle);
    return this.damaged ? 'database-damaged' : undefined;
  }

  /** Explains a failure of the database, and remembers it if it shows damage. */
  explain(error: unknown): string {
    this.damaged ||= isDamage(error);
    return explainFailure(error);
  }

  /** Looks for damage in every page: `always`, or only if the file has been written to since. */
  async inspect({ always = false } = {}): Promise<void> {
    const { mtimeMs } = fstatSync(this.handle);
    if (!this.verifying && !this.fault() && (always || mtimeMs !== this.verifiedVersion)) {
      this.verifiedVersion = mtimeMs;
      this.verifying = verify(this.db.name)
        .catch((error) => void this.explain(error))
        .finally(() => (this.verifying = undefined));
    }
    await this.verifying;
  }

  async close(): Promise<void> {
    await this.verifying;
    this.db.close();
    closeSync(this.handle);
    this.lock.release();
  }
}
