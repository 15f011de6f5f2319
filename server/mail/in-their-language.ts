/** A learner's language, and the facts of their class in it. */
import type { Translation } from '@/lib/forms/translation';
import { dayIn, dayOf, formatDay, withWeekday } from '@/lib/model/dates';
import { LABELS, PAGE_WORDS, type LearnerWords } from '@/lib/model/learner-words';
import type { ClassDetails, SiteManifest } from '@/lib/model/manifest';
import {
  daysOffInWords,
  isFortnightly,
  timetableOf,
  withStreet,
  type Session,
} from '@/lib/model/sessions';
import type { ClassFact } from '../store/submissions';
import { knownLanguage } from '../support/languages';

/** The website's language that they speak, if it has one. */
export function translationFor(
  language: string | undefined,
  { translations }: SiteManifest,
): Translation | undefined {
  const known = language && knownLanguage(language);
  return translations?.find(
    ({ name }) => name === language || (known && knownLanguage(name) === known),
  );
}

/**
 * The words of one message. If the language lacks any that are named, the whole message is in English,
 * since half of each is harder to follow than either.
 */
export function learnerWordsFor<Name extends keyof LearnerWords>(
  names: Name[],
  { learnerWords = {} }: SiteManifest,
  translation?: Translation,
): { words: Pick<LearnerWords, Name> & Partial<LearnerWords>; translation?: Translation } {
  const own = translation && learnerWords[translation.code];
  if (own && names.every((name) => own[name])) return { words: own as LearnerWords, translation };
  return { words: { ...LABELS, ...PAGE_WORDS, ...learnerWords.en } as LearnerWords };
}

function dayWords(day: string, parts: Intl.DateTimeFormatOptions, code: string): string {
  return formatDay(day, parts, `${code}-u-ca-gregory-nu-latn`);
}

/** The staff's own words for the times are English, so these are made from the sessions. */
function weekIn(code: string, sessions: Session[]): string {
  const slots = sessions.map(
    ({ day, from, to }) =>
      `${dayWords(day, { weekday: 'long' }, code)} ${[from, to].filter(Boolean).join('-')}`,
  );
  return [...new Set(slots)].join(', ');
}

/** Where a class is, with the street if it is at the charity's own address. */
function placeOf({ where }: ClassDetails, { address, forms }: SiteManifest): string | undefined {
  return address ? withStreet(where, { name: forms.contact.name, address }) : where;
}

export type ClassFacts = Partial<Record<ClassFact, string>>;

export function classFactsIn(
  item: ClassDetails,
  site: SiteManifest,
  translation?: Translation,
): ClassFacts {
  const { starts, ends, times, noClassOn } = item;
  const where = placeOf(item, site);
  if (!translation) {
    const [first, last] = [starts, ends].map((day) => day && withWeekday(dayOf(day)));
    return { starts: first, ends: last, times, no_class_on: daysOffInWords(noClassOn), where };
  }
  const { code } = translation;
  const inFull = (day: string): string =>
    dayWords(day, { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' }, code);
  const { sessions, caution } = timetableOf(item);
  // A week's pattern would mislead if some weeks are left out with no date to say so.
  const isWeekly = !caution && !isFortnightly(item);
  return {
    starts: inFull(starts),
    ends: ends && inFull(ends),
    times: isWeekly ? weekIn(code, sessions) : times,
    no_class_on: noClassOn
      ?.map((span) => [...new Set(span)].map((day) => dayIn(code, dayOf(day))).join(' – '))
      .join(', '),
    where,
  };
}
