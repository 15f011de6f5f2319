import { fullName, plainWords } from '../store/search';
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
  return (
    one.form === other.form &&
    one.answers.coursename === other.answers.coursename &&
    (sameFirstName || sameNames) &&
    !STAGES[one.stage].isClosed &&
    !STAGES[other.stage].isClosed
  );
}
