/** Answers that are allowed, but look like slips. The visitor is asked once, and never refused. */
import type { Answers, Errors } from './validate';

const PROVIDERS =
  'gmail.com googlemail.com hotmail.com hotmail.co.uk outlook.com yahoo.com yahoo.co.uk icloud.com live.co.uk btinternet.com'.split(
    ' ',
  );
/** Real, though one letter from gmail.com. */
const LOOKALIKES = /^[ey]?mail\.com$/;

/** One letter added, dropped or changed, or two that have changed places. */
function isOneSlipFrom(typed: string, meant: string): boolean {
  if (typed === meant) return false;
  let same = 0;
  while (typed[same] === meant[same]) same++;
  const [ours, theirs] = [typed.slice(same), meant.slice(same)];
  const swapped = ours.charAt(1) + ours.charAt(0) + ours.slice(2);
  return (
    [ours.slice(1), swapped].includes(theirs) || [ours, ours.slice(1)].includes(theirs.slice(1))
  );
}

function emailDoubt(email: string): string | undefined {
  const [mailbox, domain = ''] = email.toLowerCase().split('@');
  if (LOOKALIKES.test(domain)) return undefined;
  const meant =
    PROVIDERS.find((provider) => isOneSlipFrom(domain, provider)) ??
    domain.replace(/\.(con|cmo|ocm|vom|comm)$/, '.com').replace(/\.co\.(ul|uj|ik|ku)$/, '.co.uk');
  if (meant === domain) return undefined;
  return `Check your email address. You typed ${email}. Did you mean ${mailbox}@${meant}?`;
}

function phoneDoubt(phone: string): string | undefined {
  const mobile = /^(?:(?:\+|00)?440?|0)(7\d+)$/.exec(phone.replace(/[ ()./-]/g, ''))?.[1];
  if (!mobile || mobile.length === 10) return undefined;
  const slip = mobile.length < 10 ? 'short' : 'long';
  return `Check your mobile number. You typed ${phone}, which looks too ${slip}.`;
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
