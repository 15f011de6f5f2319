import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { uptime } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Publishing replaces the whole folder, so a slip in OUT_DIR must not name one that matters. */
export function checkOutDir(out: string): void {
  if (!existsSync(out) || resolve(out) === resolve('out')) return;
  if (readdirSync(out).length === 0 || existsSync(join(out, 'site.json'))) return;
  throw new Error(`OUT_DIR is "${out}", which holds other files. Name a new or empty folder.`);
}

/** Two renames, so that the folder holds the whole old site or the whole new one, never a mixture. */
export function publish(finished: string, out: string): void {
  const target = resolve(out);
  const [incoming, outgoing] = [`${target}.new`, `${target}.old`];
  for (const leftover of [incoming, outgoing]) rmSync(leftover, { recursive: true, force: true });
  // Copied first, since a rename cannot cross to another disk.
  cpSync(finished, incoming, { recursive: true });
  if (existsSync(target)) renameSync(target, outgoing);
  renameSync(incoming, target);
  rmSync(outgoing, { recursive: true, force: true });
}

export const BUILD_LOCK = '.cache/build.lock';

/** False for a build that was killed, or that ran before the machine last started. */
function isHeld(): boolean {
  try {
    const sinceStart = statSync(BUILD_LOCK).mtimeMs > Date.now() - uptime() * 1000;
    return sinceStart && process.kill(Number(readFileSync(BUILD_LOCK, 'utf8')), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Builds share their working folders, so each waits for the one before it. */
export async function waitForTurn(): Promise<void> {
  mkdirSync(dirname(BUILD_LOCK), { recursive: true });
  for (let tries = 0; ; tries++) {
    try {
      writeFileSync(BUILD_LOCK, String(process.pid), { flag: 'wx' });
      return void process.on('exit', () => rmSync(BUILD_LOCK, { force: true }));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    if (!isHeld()) rmSync(BUILD_LOCK, { force: true });
    else if (tries === 0)
      console.log('Another build is running. This one will start when it ends.');
    await sleep(250);
  }
}
