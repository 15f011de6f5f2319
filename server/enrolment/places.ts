/** Who is in a class, and how many of its places they take. */
import { addDays, today } from '@/lib/model/dates';
import type { ClassDetails } from '@/lib/model/manifest';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { plural } from '../support/reporting';
import { STAGES, stagesWhere, type StageRules } from './stages';

type ClassList = Exclude<StageRules['place'], 'none'>;

export function countPlaces(store: Store, className: string): Record<ClassList, number> {
  const counts = { held: 0, offered: 0, applying: 0, waiting: 0 };
  for (const { stage, count } of store.lists.countByStage(className)) {
    const { place } = STAGES[stage];
    if (place !== 'none') counts[place] += count;
  }
  return counts;
}

/** In the order that they applied. */
export function peopleIn(store: Store, className: string, list: ClassList): Submission[] {
  return store.lists.inClass(
    className,
    stagesWhere(({ place }) => place === list),
  );
}

/** All who are in a class, applying for it or waiting for it. */
export function everyoneIn(store: Store, className: string): Submission[] {
  return store.lists.inClass(
    className,
    stagesWhere(({ place }) => place !== 'none'),
  );
}

export function countEveryoneIn(store: Store, className: string): number {
  return Object.values(countPlaces(store, className)).reduce((sum, count) => sum + count);
}

export function lastDayOf({ starts, ends }: ClassDetails): string {
  return ends ?? starts;
}

/** Whether it is not going ahead: it is cancelled, or it left the website before it had ended. */
export function isOff(item: ClassDetails): boolean {
  return (
    Boolean(item.cancelled) ||
    (item.removedOn !== undefined &&
      (item.removedOn <= item.starts || item.removedOn < lastDayOf(item)))
  );
}

/** A new letter is refused only for a cancelled class. A hidden one may be put back, so staff are only warned. */
export const CLASS_IS_CANCELLED = 'Their class is cancelled. Move them to another first.';

export function isInClassThatIsOff({ class: item }: Submission): boolean {
  return item !== null && isOff(item);
}

/** First come, first. Anyone who has had an offer and gone back to waiting comes after the others. */
export function waitingList(store: Store, className: string): Submission[] {
  const hadOffer = ({ id }: Submission): boolean =>
    store.history
      .of(id)
      .some(({ change, undoneAt }) => !undoneAt && change?.stage?.[1] === 'offered');
  const all = peopleIn(store, className, 'waiting');
  const passedOver = all.filter(hadOffer).sort((a, b) => a.stageAt! - b.stageAt!);
  return [...all.filter((record) => !passedOver.includes(record)), ...passedOver];
}

/** The website's classes, and any that have left it but still have people. Earliest first. */
export function officeClasses(store: Store): ClassDetails[] {
  return store.catalogue
    .classes()
    .filter(({ name, unlisted }) => !unlisted || countEveryoneIn(store, name) > 0);
}

/** Whether other people hold all of their class's places, or it is marked full and they hold none. */
export function isClassFull(store: Store, { class: item, stage }: Submission): boolean {
  if (!item) return false;
  const own = Number(['held', 'offered'].includes(STAGES[stage].place));
  if (item.full && !own) return true;
  return !hasRoom(store, item, own);
}

/** Whether a place is neither taken nor offered, leaving out `own` of them. */
export function hasRoom(store: Store, { name, places }: ClassDetails, own = 0): boolean {
  if (places === undefined) return true;
  const { held, offered } = countPlaces(store, name);
  return held + offered - own < places;
}

/** Someone may join a little late. A class with no end date is taken to run for up to a year. */
export function canBeJoined({ starts, ends, cancelled }: ClassDetails): boolean {
  return !cancelled && (ends ?? addDays(starts, 365).iso) >= today();
}

export function placesInWords(taken: number, { places, cancelled }: ClassDetails): string {
  if (cancelled) return `Cancelled, with ${plural(taken, 'place')} taken`;
  return places
    ? `${taken} of ${plural(places, 'place')} taken`
    : `${plural(taken, 'place')} taken`;
}
