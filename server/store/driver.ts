import type Sqlite from 'better-sqlite3';
import { errorCode, CommandError } from '../support/errors';

/** Version 13 needs no compiler, but crashes Node 20, which therefore gets version 12. */
const DRIVER = parseInt(process.versions.node) >= 22 ? 'better-sqlite3' : 'better-sqlite3-node20';

export async function loadDriver(): Promise<typeof Sqlite> {
  try {
    const driver: typeof Sqlite = (await import(DRIVER)).default;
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
