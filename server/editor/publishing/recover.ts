import { setTimeout as sleep } from 'node:timers/promises';
import { tryTurn } from '@/server/site/build-lock';
import { isBetweenRenames, tidyUp } from '@/server/site/out-folder';
import { finishOrUndo, isGoingLive } from './going-live';
import type { Order } from './order';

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
}
