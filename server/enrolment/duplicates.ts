import { isOneSlipFrom } from '@/lib/forms/spelling';
import { fullName, plainWords } from '../store/search';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { STAGES } from './stages';

function namesOf({ answers }: Submission): string[] {
  return plainWords(fullName(answers));
}

/**
 * Whether two records with one e-mail address or phone seem to be the same person, asking for the
 * same thing. A caseworker's clients share an address, but have different first names.
 */
export function isDuplicate(one: Submission, other: Submission): boolean {
  const sameFirstName = namesOf(one)[0] === namesOf(other)[0];
  const sameNames = namesOf(one).sort().join() === namesOf(other).sort().join();
  const similarNames = isOneSlipFrom(namesOf(one).join(), namesOf(other).join());
  return (
    one.form === other.form &&
    one.answers.coursename === other.answers.coursename &&
    (sameFirstName || sameNames || similarNames) &&
    !STAGES[one.stage].isClosed &&
    !STAGES[other.stage].isClosed
  );
}

/**
 * Another record that came from the same filled-in form. The sender may have meant one to replace
 * the other, and only they can say, so the doubt lasts until both have had a reply.
 */
export function fromSameForm({ lists }: Store, record: Submission): Submission | undefined {
  return lists
    .sharingBrowserId(record)
    .find((other) => !STAGES[other.stage].isClosed && (!record.doneAt || !other.doneAt));
}
