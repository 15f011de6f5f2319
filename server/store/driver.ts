import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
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

/** As text, so that it runs alike from the source and from a bundled release. */
const THREAD = `
  const { parentPort, workerData: { driver, path, steps, values } } = require('node:worker_threads');
  let db, reply;
  try {
    db = require(driver)(path, { fileMustExist: true, timeout: 2000 });
    db.pragma('synchronous = FULL');
    const run = (step) => (step.reader ? step.pluck().get(values) : void step.run());
    reply = { results: steps.map((sql) => run(db.prepare(sql))) };
  } catch ({ code }) {
    reply = { code };
  }
  db?.close();
  parentPort.postMessage(reply);`;

/**
 * Runs slow SQL on another thread, so that no page waits. Gives each statement's first value.
 * Each statement that reads is given the same `values`.
 */
export async function inBackground(
  path: string,
  steps: string[],
  values: unknown[] = [],
): Promise<unknown[]> {
  const driver = createRequire(import.meta.url).resolve(driverName());
  const thread = new Worker(THREAD, {
    eval: true,
    execArgv: [],
    workerData: { driver, path, steps, values },
  });
  const [{ results, code }] = await once(thread, 'message');
  if (!results) throw Object.assign(new Error('The database could not do it'), { code });
  return results;
}
