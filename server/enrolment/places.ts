/** Who is in a class, and how many of its places they take. */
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

/** Whether the website says so, or all of its places are held. */
export function isFull(store: Store, { name, full, places = Infinity }: ClassDetails): boolean {
  return full || countPlaces(store, name).held >= places;
}

export function placesInWords(taken: number, { places }: ClassDetails): string {
  return places
    ? `${taken} of ${plural(places, 'place')} taken`
    : `${plural(taken, 'place')} taken`;
}
