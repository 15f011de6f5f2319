/** Deleting forms for good: when they come of age, and down to the last trace in the file. */
import { plural } from '../support/reporting';
import { DAY, ukTime } from '../support/time';
import { inBackground } from './background';
import { whenFree } from './database';
import type { Store } from './store';
import type { Submission } from './submissions';

/** A server that was off for a long weekend needs nobody's help. */
const LONGEST_GAP = 7 * DAY;
/** No form came before this, but a clock with a flat battery says so. */
const EARLIEST = Date.UTC(2020, 0);
const USUAL_SHARE = 0.25;
/** In a small database, one or two forms are always a large share. */
const ALWAYS_USUAL = 2;

/** What came before this is too old to keep, by the period that the server last ran with. */
function cutOff(store: Store, now: number): number {
  return now - (store.facts.get('retention-days') ?? Infinity) * DAY;
}

export function dueForPurge(store: Store, now = Date.now()): Submission[] {
  return store.submissions.receivedBefore(cutOff(store, now));
}

/** Why the purge must wait for a person, if it must. */
export function purgeDoubt(store: Store, now = Date.now()): string | undefined {
  const { forms, oldestAt } = store.submissions.count(cutOff(store, now));
  if (oldestAt === null) return undefined;
  const due = `${plural(forms, 'form')} would be deleted as too old, but`;
  const believedAt = store.facts.get('clock') ?? now;
  if (now - believedAt > LONGEST_GAP) {
    return `${due} the clock has jumped since ${ukTime(believedAt)}, or the server was off.`;
  }
  if (oldestAt < EARLIEST) return `${due} one is dated ${ukTime(oldestAt)}, which cannot be right.`;
  if (forms > ALWAYS_USUAL && forms > USUAL_SHARE * store.submissions.count().forms) {
    return `${due} that is over a quarter of them all.`;
  }
  return undefined;
}

/** Deletes forms that are due, and old payments that match none, and believes the clock from here on. */
export function purge(store: Store, records: Submission[], now = Date.now()): void {
  store.commit(() => {
    store.delete(records, store.payments.expired(cutOff(store, now), now));
    store.payments.forgetOldSessions(now);
    store.facts.set('clock', now);
  });
}

/** The hourly purge. Gives how many forms it deleted, which is none while there is any doubt. */
export function purgeUnlessInDoubt(store: Store, days: number, now = Date.now()): number {
  return store.commit(() => {
    store.facts.set('retention-days', days);
    if (purgeDoubt(store, now)) return 0;
    const due = dueForPurge(store, now);
    purge(store, due, now);
    return due.length;
  });
}

/**
 * Rewrites the file and empties its log, since deleted rows leave scraps in both. The job stays
 * owed until it is finished. Gives whether there was one.
 */
export async function clearTraces(store: Store): Promise<boolean> {
  const deletedAt = store.facts.get('deleted-at');
  if (deletedAt === undefined) return false;
  const { checkpoint } = await inBackground<{ vacuum: never; checkpoint: { busy: number } }>(
    store.db.name,
    {
      vacuum: ['VACUUM'],
      checkpoint: ['PRAGMA wal_checkpoint(TRUNCATE)'],
    },
  );
  if (checkpoint[0]!.busy)
    throw Object.assign(new Error('A reader is in the way'), { code: 'SQLITE_BUSY' });
  await whenFree(() => store.facts.clear('deleted-at', deletedAt));
  return true;
}
