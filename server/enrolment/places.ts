/** Who is in a class, and how many of its places they take. */
import { addDays, today } from '@/lib/model/dates';
import type { ClassDetails } from '@/lib/model/manifest';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { plural } from '../support/reporting';
import { STAGES, stagesWhere, type StageRules } from './stages';

type ClassList = Exclude<StageRules['place'], 'none'>;

export function countPlaces(store: Store, className: string): Record<ClassList, number> {
  const counts = { held: 0, applying: 0, waiting: 0 };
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

/** The website's classes, and any that have left it but still have people. Earliest first. */
export function officeClasses(store: Store): ClassDetails[] {
  const hasPeople = (name: string): boolean =>
    Object.values(countPlaces(store, name)).some((count) => count > 0);
  return store.catalogue.classes().filter(({ name, unlisted }) => !unlisted || hasPeople(name));
}

/** Whether other people hold all of their class's places, or it is marked full and they hold none. */
export function isClassFull(store: Store, { class: item, stage }: Submission): boolean {
  if (!item) return false;
  const own = Number(STAGES[stage].place === 'held');
  if (item.full && !own) return true;
  return item.places !== undefined && countPlaces(store, item.name).held - own >= item.places;
}

/** Someone may join a little late. A class with no end date is taken to run for up to a year. */
export function canBeJoined({ starts, ends }: ClassDetails): boolean {
  return (ends ?? addDays(starts, 365).iso) >= today();
}

export function placesInWords(taken: number, { places }: ClassDetails): string {
  return places
    ? `${taken} of ${plural(places, 'place')} taken`
    : `${plural(taken, 'place')} taken`;
}
