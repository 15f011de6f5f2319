/** Runs slow SQL on another thread, so that no page waits for it. */
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { driverName } from './driver';

export type Query = [sql: string, ...values: unknown[]];

/** The thread's code is text, so that it runs alike from the source and from a bundled release. */
const THREAD = `
  const { parentPort, workerData: { driver, path, queries } } = require('node:worker_threads');
  let db, reply;
  try {
    db = require(driver)(path, { fileMustExist: true, timeout: 2000 });
    db.pragma('synchronous = FULL');
    const results = {};
    for (const [name, [sql, ...values]] of Object.entries(queries)) {
      const statement = db.prepare(sql);
      if (statement.reader) results[name] = statement.all(values);
      else statement.run(values);
    }
    reply = { results };
  } catch ({ code }) {
    reply = { code };
  }
  db?.close();
  parentPort.postMessage(reply);`;

/** Runs the queries in order, and gives the rows of each under its name. */
export async function inBackground<Rows extends Record<string, unknown>>(
  path: string,
  queries: Record<keyof Rows, Query>,
): Promise<{ [Name in keyof Rows]: Rows[Name][] }> {
  const driver = createRequire(import.meta.url).resolve(driverName());
  const thread = new Worker(THREAD, {
    eval: true,
    execArgv: [],
    workerData: { driver, path, queries },
  });
  const [{ results, code }] = await once(thread, 'message');
  if (!results) throw Object.assign(new Error('The database could not do it'), { code });
  return results;
}
