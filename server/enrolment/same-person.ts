/** Whether two tries of one form come from the same person. In doubt they do not. */
import { isOneSlipFrom } from '@/lib/forms/spelling';
import type { Answers } from '@/lib/forms/validate';
import { phoneKey, plainWords } from '../store/search';

/** Each detail is tidied, so that a change of capitals or spacing is no change. */
interface Person {
  firstName: string;
  surname: string;
  email: string;
  phone: string;
  home: string;
}

const LATIN_ACCENTS = /[\u0300-\u036F]/g;

function personIn(answers: Answers): Person {
  // A request for a call has the name in one piece, and any word of it may be the first name.
  const { fname = answers.name ?? '', sname = '', address = '', postcode = '' } = answers;
  return {
    firstName: fname.normalize('NFD').toLowerCase(),
    surname: plainWords(sname).join(''),
    email: (answers.email ?? '').toLowerCase(),
    phone: phoneKey(answers.phone),
    home: plainWords(`${address} ${postcode}`).join(''),
  };
}

/**
 * No slip is allowed, since Amina and Amira may be sisters. Accents may be left off, as in Sian and
 * Siân, but not exchanged, as in Thùy and Thúy.
 */
function isSameFirstName(one: string, other: string): boolean {
  return (
    one === other ||
    one === other.replace(LATIN_ACCENTS, '') ||
    other === one.replace(LATIN_ACCENTS, '')
  );
}

export function isSamePerson(earlierAnswers: Answers, laterAnswers: Answers): boolean {
  const before = personIn(earlierAnswers);
  const after = personIn(laterAnswers);
  const isKept = (detail: keyof Person): boolean =>
    before[detail] !== '' && before[detail] === after[detail];
  const isReplaced = (detail: keyof Person): boolean =>
    before[detail] !== after[detail] && !isOneSlipFrom(before[detail], after[detail]);

  if (!isSameFirstName(before.firstName, after.firstName) || isReplaced('surname')) return false;
  // A similar surname is weak evidence, so a way to reach them must agree too.
  if (before.surname !== after.surname && !isKept('email') && !isKept('phone')) return false;
  // One new detail is a correction, but two may belong to a namesake.
  return (['email', 'phone', 'home'] as const).filter(isReplaced).length <= 1;
}
