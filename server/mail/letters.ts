/** The first draft of each mail that staff send. The editor's words go around the record's facts. */
import { DEPOSIT_ID, paymentHref } from '@/lib/forms/payment';
import { dayOf, withWeekday } from '@/lib/model/dates';
import { pageHref } from '@/lib/model/fixed-pages';
import type { SiteManifest } from '@/lib/model/manifest';
import { depositOf, money, shortfallOf, takesDeposit } from '../enrolment/money';
import type { Letter, LetterName } from '../store/outbox';
import type { Submission } from '../store/submissions';
import { plainText, signature } from './messages';

const ASKING_FOR_THE_REST = 'Thank you for your payment. Part of your deposit is still to pay.';

/** Where to pay by card, with the reference filled in. Undefined if the site takes no cards. */
export function cardLink(
  { url, forms: { payment } }: SiteManifest,
  reference: string,
): string | undefined {
  if (payment.link) return paymentHref(payment.link, reference);
  const panel = `${pageHref('how-to-enrol')}?reference=${reference}#${DEPOSIT_ID}`;
  return payment.buyButton && new URL(panel, url).href;
}

function classLines({ class: item }: Submission): (string | undefined)[] {
  if (!item) return [];
  const { starts, ends, times, where } = item;
  return [
    `Starts: ${withWeekday(dayOf(starts))}`,
    ends && `Ends: ${withWeekday(dayOf(ends))}`,
    times && `Times: ${times}`,
    where && `Where: ${where}`,
  ];
}

function depositLines(record: Submission, site: SiteManifest): (string | undefined)[][] {
  const { reference, answers, paidPence, course } = record;
  const withNoLink = [site.emails?.payingWithNoLink];
  const rest = shortfallOf(record);
  // A payment link has one price, so it cannot take the rest.
  if (rest > 0) {
    const amounts = {
      Deposit: depositOf(record),
      'You have paid': paidPence,
      'Still to pay': rest,
    };
    return [Object.entries(amounts).map(([name, pence]) => `${name}: ${money(pence)}`), withNoLink];
  }
  // Nobody can follow a link that is read out, and Stripe asks for an email address.
  const link = answers.email && cardLink(site, reference);
  return [
    [course?.fee && `Course fee: ${course.fee}`, course?.deposit && `Deposit: ${course.deposit}`],
    link ? ['Pay by card here:', link] : withNoLink,
  ];
}

export function draftLetter(name: LetterName, record: Submission, site: SiteManifest): Letter {
  const { reference, answers, paidPence } = record;
  const { fname, email, coursename = '' } = answers;
  const { emails, forms } = site;
  const terms = new URL(pageHref('deposit-and-cancellation-terms'), site.url);
  const rest = shortfallOf(record);
  const paid = [
    paidPence > 0 && `You have paid: ${money(paidPence)}`,
    rest > 0 && `Still to pay of the deposit: ${money(rest)}`,
  ];
  const aboutMoney = name === 'deposit' ? depositLines(record, site) : [paid];
  return {
    subject: `${name === 'deposit' ? 'Your deposit' : 'Your place is confirmed'}: ${coursename} (${reference})`,
    text: plainText([
      [`Dear ${fname},`],
      [name === 'deposit' && rest > 0 ? ASKING_FOR_THE_REST : emails?.[name]],
      [`Your reference: ${reference}`, `Your course: ${coursename}`, ...classLines(record)],
      ...aboutMoney,
      takesDeposit(record) ? ['Our terms, and your right to cancel:', terms.href] : [],
      [
        `Any questions? ${email ? 'Reply to this email, or phone' : 'Phone'} us on ${forms.contact.phone}.`,
      ],
      signature(site),
    ]),
  };
}
