/** Marking many records as spam at once, and taking that back. */
import type { Filter } from '../store/lists';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { setSpam } from './steps';
import { canUndo, undoStep } from './take-step';

/** The commit holds up visitors' forms, so a larger flood takes several presses. */
export const MOST_AT_ONCE = 1000;

/** The first and last of the entries in the history that one press made. */
export type Batch = [first: number, last: number];

/** Only the records that nobody has worked on are offered, or marked. */
export function mayBeJunk(filter: Filter): Filter {
  return { ...filter, stage: 'new', spam: false, isUntouched: true };
}

/** Passes over any that a colleague has dealt with meanwhile. Gives undefined if none was left. */
export function markAsSpam(
  store: Store,
  records: Iterable<Submission>,
  who: string,
): Batch | undefined {
  return store.commit(() => {
    const entries: number[] = [];
    for (const { reference } of records) {
      if (store.lists.page(mayBeJunk({ text: reference })).total === 0) continue;
      entries.push(setSpam(store, { reference, who }, true));
      if (entries.length === MOST_AT_ONCE) break;
    }
    return entries.length > 0 ? [entries[0]!, entries.at(-1)!] : undefined;
  });
}

/** The steps of a batch that still stand. */
export function stillSpam(store: Store, [first, last]: Batch): { id: number; reference: string }[] {
  return store.history
    .between(first, Math.min(last, first + MOST_AT_ONCE - 1))
    .filter((entry) => entry.change?.spam?.[1] === true)
    .filter((entry) => canUndo(store.submissions.find(entry.reference)!, entry));
}

/** Gives how many records came back. */
export function undoSpam(store: Store, batch: Batch, who: string): number {
  return store.commit(() => {
    const entries = stillSpam(store, batch);
    for (const { id, reference } of entries) undoStep(store, { reference, who }, id);
    return entries.length;
  });
}
