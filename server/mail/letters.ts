/** The first draft of each mail that staff send. The editor's words go around the record's facts. */
import { DEPOSIT_ID, paymentHref } from '@/lib/forms/payment';
import { dayOf, withWeekday } from '@/lib/model/dates';
import { pageHref } from '@/lib/model/fixed-pages';
import type { SiteManifest } from '@/lib/model/manifest';
import { money, takesDeposit } from '../enrolment/money';
import type { Letter, LetterName } from '../store/outbox';
import type { Submission } from '../store/submissions';
import { plainText, signature } from './messages';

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

export function draftLetter(name: LetterName, record: Submission, site: SiteManifest): Letter {
  const { reference, answers, paidPence } = record;
  const { fname, email, coursename = '' } = answers;
  const { emails, forms } = site;
  const { fee, deposit } = record.course ?? {};
  // Nobody can follow a link that is read out, and Stripe asks for an email address.
  const link = email && cardLink(site, reference);
  const terms = new URL(pageHref('deposit-and-cancellation-terms'), site.url);
  const aboutMoney =
    name === 'deposit'
      ? [
          [fee && `Course fee: ${fee}`, deposit && `Deposit: ${deposit}`],
          link ? ['Pay by card here:', link] : [emails?.payingWithNoLink],
        ]
      : [[paidPence > 0 && `You have paid: ${money(paidPence)}`]];
  return {
    subject: `${name === 'deposit' ? 'Your deposit' : 'Your place is confirmed'}: ${coursename} (${reference})`,
    text: plainText([
      [`Dear ${fname},`],
      [emails?.[name]],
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
