import type Sqlite from 'better-sqlite3';
import { CommandError, errorCode } from '../support/reporting';

/** Version 13 needs no compiler, but crashes any Node before 22.14, which brought N-API 10. */
export function driverName(napi = process.versions.napi): string {
  return Number(napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20';
}

export class DriverMissing extends CommandError {}

export async function loadDriver(): Promise<typeof Sqlite> {
  try {
    const driver: typeof Sqlite = (await import(driverName())).default;
    // The native part is loaded only by the first database.
    new driver(':memory:').close();
    return driver;
  } catch (error) {
    throw new DriverMissing(
      `The database driver is not installed for Node ${process.version} (${errorCode(error)}). ` +
        'Run "npm run setup" in a clone, or install the release again. ' +
        'Before Node 22.14 that may need a C++ compiler; on later versions it does not.',
    );
  }
}
