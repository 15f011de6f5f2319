/** Builds share their working folders and out/, so they take turns. */
import { linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '@/server/support/reporting';

/** From the project's folder. It holds the builder's process id. */
export const BUILD_LOCK = '.cache/build.lock';

/** A killed process keeps its id until its parent asks after it, which in a container may be never. */
function isZombie(pid: number): boolean {
  try {
    return /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** False for a build that was killed, or that ran before the machine last started. */
function isHeld(lock: string): boolean {
  try {
    const sinceStart = statSync(lock).mtimeMs > Date.now() - uptime() * 1000;
    const pid = Number(readFileSync(lock, 'utf8'));
    return sinceStart && pid > 0 && pid !== process.pid && process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Gives the way to end the turn, or undefined if it is another process's. */
export function tryTurn(lock = resolve(BUILD_LOCK)): (() => void) | undefined {
  if (isHeld(lock)) return undefined;
  const [claim, clearing] = [`${lock}.${process.pid}`, `${lock}.clearing`];
  mkdirSync(dirname(lock), { recursive: true });
  try {
    // Linked, so that the lock is never seen before it has its number.
    writeFileSync(claim, String(process.pid));
    if (statSync(lock, { throwIfNoEntry: false })) {
      // One at a time, or the second to find a dead lock would clear the first's new one.
      if (!isHeld(clearing)) rmSync(clearing, { force: true });
      linkSync(claim, clearing);
      if (!isHeld(lock)) rmSync(lock, { force: true });
      rmSync(clearing, { force: true });
    }
    linkSync(claim, lock);
    return () => rmSync(lock, { force: true });
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return undefined;
    throw error;
  } finally {
    rmSync(claim, { force: true });
  }
}

/** The turn lasts until this process ends. */
export async function takeTurn(onWait?: () => void, lock?: string): Promise<void> {
  for (let tries = 0; ; tries++) {
    const end = tryTurn(lock);
    if (end) return void process.on('exit', end);
    if (tries === 0) onWait?.();
    await sleep(100);
  }
}
