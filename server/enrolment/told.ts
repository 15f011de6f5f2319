/** What a person was last told about their class, as against what is true of it now. */
import { dayOf } from '@/lib/model/dates';
import type { ClassDetails } from '@/lib/model/manifest';
import type { Mail } from '../store/outbox';
import type { Store } from '../store/store';
import type { Submission, Told } from '../store/submissions';

/** The form and its receipt give only a class's first day and times. */
export function toldByForm(item: ClassDetails | undefined): Told | null {
  return item ? { label: item.label } : null;
}

export function toldByLetter({ label, ends, where }: ClassDetails): Told {
  return { label, ends: ends ?? null, where: where ?? null };
}

/** What they were last told, in words, if any of it is no longer true. */
export function outdatedDetails({ told, class: item }: Submission): string | undefined {
  if (!told) return undefined;
  const now = item && toldByLetter(item);
  const facts = Object.keys(told) as (keyof Told)[];
  if (now && facts.every((fact) => told[fact] === now[fact])) return undefined;
  const { label, ends, where } = told;
  return [label, ends && `Ends ${dayOf(ends).text}`, where].filter(Boolean).join(' · ');
}

/** Records one try at sending a mail. A letter that has gone is what the person was last told. */
export function recordAttempt(store: Store, mail: Mail): void {
  store.commit(() => {
    store.outbox.record(mail);
    const told = mail.state === 'sent' && store.outbox.toldIn(mail.id);
    if (told) store.submissions.setTold(mail.reference, told);
  });
}
