/** What a person was last told about their class, as against what is true of it now. */
import { dayOf, today } from '@/lib/model/dates';
import type { ClassDetails } from '@/lib/model/manifest';
import { daysOffInWords } from '@/lib/model/sessions';
import type { Mail } from '../store/outbox';
import type { Store } from '../store/store';
import type { ClassFact, Submission, TextDue, Told } from '../store/submissions';
import { DAY } from '../support/time';
import { isOff, lastDayOf } from './places';
import { STAGES } from './stages';

const REMIND_WITHIN = 3 * DAY;

/** The form and its receipt give only a class's first day and times. */
export function toldByForm(item: ClassDetails | undefined): Told | null {
  return item ? { label: item.label } : null;
}

/** A reminder that they had `before` still counts, unless the class has moved since. */
export function toldByLetter(item: ClassDetails, before?: Told | null): Told {
  const { label, ends, where, noClassOn } = item;
  const isReminded = before?.label === label && before.isReminded;
  const changed = before ? changedSince(before, item) : [];
  return {
    label,
    ends: ends ?? null,
    where: where ?? null,
    daysOff: daysOffInWords(noClassOn) ?? null,
    ...(changed.length > 0 && { changed }),
    ...(isReminded && { isReminded }),
  };
}

/** The facts that are not as they first heard them, whether or not they have been told since. */
export function changedSince(told: Told, item: ClassDetails): ClassFact[] {
  const now = toldByLetter(item);
  const dayIn = ({ label }: Told): string | undefined => /\d+ \p{L}+ \d{4}/u.exec(label)?.[0];
  const timesIn = ({ label }: Told): string => label.replace(/^.*?(: |$)/, '');
  const differs = (fact: 'ends' | 'where' | 'daysOff'): boolean =>
    fact in told && told[fact] !== now[fact];
  const facts: Record<ClassFact, boolean> = {
    starts: dayIn(told) !== dayIn(now),
    ends: differs('ends'),
    times: timesIn(told) !== timesIn(now),
    no_class_on: differs('daysOff'),
    where: differs('where'),
  };
  return (Object.keys(facts) as ClassFact[]).filter(
    (fact) => facts[fact] || told.changed?.includes(fact),
  );
}

const FACTS = ['label', 'ends', 'where', 'daysOff'] as const;

/** Whether anything that they were told of it is no longer true. A fact that they never heard is not. */
export function isOutdated(told: Told | null | undefined, item: ClassDetails | null): boolean {
  if (!told) return false;
  if (!item || told.isOff) return !item || !isOff(item);
  const now = toldByLetter(item);
  // A letter from before classes had days off spoke of none.
  const heard = 'ends' in told ? { daysOff: null, ...told } : told;
  return FACTS.some((fact) => fact in heard && heard[fact] !== now[fact]);
}

/** Whether they last heard that their class was off, and it no longer is. */
export function isBackOn({ told, class: item }: Submission): boolean {
  return Boolean(told?.isOff && item && !isOff(item));
}

/** What someone in a class has still to hear about it, if anything. */
export function newsFor(
  { told, stage }: Pick<Submission, 'told' | 'stage'>,
  item: ClassDetails | null,
  day = today(),
): 'cancelled' | 'change' | 'reminder' | undefined {
  if (!item || STAGES[stage].place === 'none') return undefined;
  if (isOff(item)) return told?.isOff ? undefined : 'cancelled';
  if (lastDayOf(item) < day) return undefined;
  if (told ? isOutdated(told, item) : STAGES[stage].isConfirmed) return 'change';
  const startsSoon =
    item.starts >= day && Date.parse(item.starts) - Date.parse(day) <= REMIND_WITHIN;
  return startsSoon && STAGES[stage].isConfirmed && !told?.isReminded ? 'reminder' : undefined;
}

/** What they will know once they have had a message about their class as it is now. */
export function toldByMessage(
  { told }: Submission,
  item: ClassDetails,
  about: TextDue['about'],
): Told {
  const facts = toldByLetter(item, told);
  if (isOff(item)) return { ...facts, isOff: true };
  return about === 'reminder' ? { ...facts, isReminded: true } : facts;
}

/** What they were last told, in words, if any of it is no longer true. */
export function outdatedDetails({ told, class: item }: Submission): string | undefined {
  if (!told || !isOutdated(told, item)) return undefined;
  const { label, ends, where, daysOff, isOff: wasOff } = told;
  if (wasOff) return `${label}, cancelled`;
  return [label, ends && `Ends ${dayOf(ends).text}`, where, daysOff && `No class on ${daysOff}`]
    .filter(Boolean)
    .join(' · ');
}

/** Records one try at sending a mail. A letter that has gone is what the person was last told. */
export function recordAttempt(store: Store, mail: Mail): void {
  const { outbox, submissions } = store;
  store.commit(() => {
    outbox.record(mail);
    const { told, textInstead } = outbox.storedLetter(mail.id) ?? {};
    const state = outbox.find(mail.id)?.state;
    if (told && state === 'sent') submissions.setTold(mail.reference, told);
    if (textInstead && (state === 'refused' || state === 'expired')) {
      const record = submissions.find(mail.reference)!;
      submissions.update({ ...record, textDue: withTextDue(record, textInstead) });
    }
  });
}

/** One text covers all that is waiting, so the staff's own words from an earlier message are kept. */
export function withTextDue({ textDue: before }: Submission, next: TextDue): TextDue {
  const words = [...new Set([before?.words, next.words])].filter(Boolean).join('\n\n');
  return {
    about: next.about === 'other' ? (before?.about ?? 'other') : next.about,
    ...(words && { words }),
  };
}
