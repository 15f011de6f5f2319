import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryTurn } from './build-lock';
import { finishOrUndo, incomingOf, isGoingLive } from './going-live';
import type { Order } from './order';
import { isBetweenRenames, removeFolder, tidyUp } from './out-folder';

/** Deals with what a killed build left, or waits for the build that now has the turn to do so. */
export async function recover(places: Pick<Order, 'website' | 'out' | 'lock'>): Promise<void> {
  const { website, out, lock } = places;
  while (isGoingLive(website) || isBetweenRenames(out)) {
    const endTurn = tryTurn(lock);
    try {
      if (!endTurn) await sleep(50);
      else {
        finishOrUndo(website);
        if (isBetweenRenames(out)) tidyUp(out);
      }
    } finally {
      endTurn?.();
    }
  }
  // A copy that was cut short before there was a plan. It only takes up room, so this never waits.
  const endTurn = existsSync(incomingOf(out)) && !isGoingLive(website) && tryTurn(lock);
  if (!endTurn) return;
  finishOrUndo(website);
  removeFolder(incomingOf(out));
  endTurn();
}
