import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryBuildLock } from './build-lock';
import { finishOrUndo, incomingFolder, isGoingLive } from './going-live';
import { isBetweenRenames, removeFolder, tidyUp } from './out-folder';
import type { PublishingPaths } from './paths';

const RETRY_MS = 50;

/** Gives false, and does nothing, if a build holds the lock. */
async function cleanUpIfIdle({ website, out, lock: lockFile }: PublishingPaths): Promise<boolean> {
  const lock = await tryBuildLock(lockFile);
  if (!lock) return false;
  try {
    finishOrUndo(website);
    if (isBetweenRenames(out)) tidyUp(out);
    removeFolder(incomingFolder(out));
    return true;
  } finally {
    lock.release();
  }
}

/** Cleans up after a killed build, or waits for the build that holds the lock to do so. */
export async function recover(paths: PublishingPaths): Promise<void> {
  while (isGoingLive(paths.website) || isBetweenRenames(paths.out)) {
    if (!(await cleanUpIfIdle(paths))) await sleep(RETRY_MS);
  }
  // A copy that was cut short before it had a plan only takes up room, so this never waits.
  if (existsSync(incomingFolder(paths.out))) await cleanUpIfIdle(paths);
}
