/** Builds share .next/, .cache/ and out/, so only the holder of this lock may build. */
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock, type Lock } from '@/server/store/lock';

/** The path is relative to the project's folder. */
export const BUILD_LOCK = '.cache/build.lock';
const RETRY_MS = 100;

/** Gives undefined if a build holds the lock. */
export function tryBuildLock(path: string): Promise<Lock | undefined> {
  mkdirSync(dirname(path), { recursive: true });
  return tryLock(path);
}

/** Waits for the lock, and holds it until this process ends. `onWait` is called at most once. */
export async function acquireBuildLock(path: string, onWait?: () => void): Promise<void> {
  let lock = await tryBuildLock(path);
  if (!lock) onWait?.();
  while (!lock) {
    await sleep(RETRY_MS);
    lock = await tryBuildLock(path);
  }
  // The listener also keeps the lock from the garbage collector.
  process.on('exit', lock.release);
}
