/** Answers that are allowed, but look like slips. The visitor is asked once, and never refused. */
import { isOneSlipFrom } from './spelling';
import { dialledNumber } from './tidy';
import type { Answers, Errors } from './validate';

const PROVIDERS =
  'gmail.com googlemail.com hotmail.com hotmail.co.uk outlook.com yahoo.com yahoo.co.uk icloud.com live.co.uk btinternet.com'.split(
    ' ',
  );
/** Real, though one letter from gmail.com. */
const LOOKALIKES = /^[ey]?mail\.com$/;

/** This captures the digits that follow the first 0, or the +44. */
const UK_NUMBER = /^(?:(?:\+|00)?440?|0)([123578]\d+)$/;
/** Most UK numbers have ten digits after the 0. Freephone and these areas also have some with nine. */
const MAY_HAVE_NINE_DIGITS =
  /^(800|1(204|208|254|276|297|298|363|364|384|386|404|420|460|461|480|488|524|527|562|566|606|629|635|647|659|695|6977|726|744|750|768|827|837|884|900|905|935|946|949|963|995))/;

function emailDoubt(email: string): string | undefined {
  const [mailbox, domain = ''] = email.toLowerCase().split('@');
  if (LOOKALIKES.test(domain)) return undefined;
  const meant =
    PROVIDERS.find((provider) => isOneSlipFrom(domain, provider)) ??
    domain.replace(/\.(con|cmo|ocm|vom|comm)$/, '.com').replace(/\.co\.(ul|uj|ik|ku)$/, '.co.uk');
  if (meant === domain) return undefined;
  return `Check your email address. You typed ${email}. Did you mean ${mailbox}@${meant}?`;
}

function wrongLength(number: string): 'short' | 'long' | undefined {
  const digits = UK_NUMBER.exec(number)?.[1];
  // A short number with no 0 or + in front has lost its area code.
  if (!digits) return /^[1-9]\d{0,8}$/.test(number) ? 'short' : undefined;
  if (digits.length > 10) return 'long';
  const fewestDigits = MAY_HAVE_NINE_DIGITS.test(digits) ? 9 : 10;
  return digits.length < fewestDigits ? 'short' : undefined;
}

function phoneDoubt(phone: string): string | undefined {
  const slip = wrongLength(dialledNumber(phone));
  return slip && `Check your phone number. You typed ${phone}, which looks too ${slip}.`;
}

/** A question for each doubtful answer, unless `checked` shows that it has been asked already. */
export function doubtsAbout({ email = '', phone = '' }: Answers, checked = ''): Errors {
  const asked = checked.split('|');
  const doubts = {
    email: !asked.includes(encodeURIComponent(email)) && emailDoubt(email),
    phone: !asked.includes(encodeURIComponent(phone)) && phoneDoubt(phone),
  };
  return Object.fromEntries(Object.entries(doubts).filter(([, doubt]) => doubt)) as Errors;
}

/** What to pass as `checked` once the visitor has been asked about these answers. */
export function asChecked({ email = '', phone = '' }: Answers): string {
  return [email, phone].map(encodeURIComponent).join('|');
}
