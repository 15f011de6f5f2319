import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { driverName } from '../store/driver';

/** Its input keeps it running, so it ends with the tests at the latest. */
const HOLDER = `globalThis.db = require(process.argv[1])(process.argv[2]);
  db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  console.log('held');
  process.stdin.resume();`;

/** Starts another process that holds a lock, as a server or a build would. */
export async function holdLock(path: string) {
  mkdirSync(dirname(path), { recursive: true });
  const holder = spawn(process.execPath, ['-e', HOLDER, driverName(), path]);
  const closed = once(holder, 'close');
  await once(holder.stdout, 'data');
  return {
    async kill() {
      holder.kill('SIGKILL');
      await closed;
    },
  };
}
