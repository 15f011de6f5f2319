/** The options of the office's drop-down lists. */
import type { ClassDetails } from '@/lib/model/manifest';
import { canBeJoined, countPlaces, officeClasses, placesInWords } from '@/server/enrolment/places';
import type { Choice } from '../shell/parts';
import type { OfficeRequest } from '../shell/route';

/** Puts an empty choice first. One that has left the website is still offered while it is chosen. */
export function choices(none: string, options: Choice[], chosen?: string | null): Choice[] {
  const isGone = chosen && !options.some(({ value }) => value === chosen);
  return [
    { value: '', label: none },
    ...(isGone ? [{ value: chosen, label: chosen }] : []),
    ...options,
  ];
}

/** The classes that can still be joined, and the one named by `keep`. */
export function classChoices({ store }: OfficeRequest, keep?: string): (Choice & ClassDetails)[] {
  return officeClasses(store)
    .filter((item) => canBeJoined(item) || item.name === keep)
    .map((item) => {
      const places = placesInWords(countPlaces(store, item.name).held, item);
      const hints = [places, item.full && 'marked full', item.unlisted && 'not on the website'];
      return {
        ...item,
        value: item.name,
        label: `${item.course}, ${item.label}`,
        hint: hints.filter(Boolean).join(', '),
      };
    });
}
