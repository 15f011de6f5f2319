import { resolve } from 'node:path';
import { setting } from '@/lib/settings/environment';
import { takeTurn } from '../build-lock';
import { finishOrUndo } from '../going-live';
import { websiteFolder } from '../order';
import { bringIn, removeFolder, swapIn, tidyUp } from '../out-folder';

export { BUILD_LOCK } from '../build-lock';
export { checkOutDir } from '../out-folder';

/** `builtFrom` lets the office tell which changes by hand are live. */
export function publish(finished: string, out: string, builtFrom?: string): void {
  const target = resolve(out);
  try {
    bringIn(finished, `${target}.new`, builtFrom);
    swapIn(`${target}.new`, target);
  } finally {
    tidyUp(target);
    removeFolder(`${target}.new`);
  }
}

export async function waitForTurn(): Promise<void> {
  await takeTurn(() => console.log('Another build is running. This one will start when it ends.'));
  // `npm start` builds before it serves, and must not build half of a change.
  finishOrUndo(websiteFolder(setting('DATA_DIR') ?? 'data'));
}
