/** The first draft of each mail that staff send. The editor's words go around the record's facts. */
import { DEPOSIT_ID, paymentHref } from '@/lib/forms/payment';
import { pageHref } from '@/lib/model/fixed-pages';
import { LABELS, PAGE_WORDS } from '@/lib/model/learner-words';
import type { SiteManifest } from '@/lib/model/manifest';
import { isJoiningFormDue, isJoiningFormDueOnceConfirmed } from '../enrolment/learner-steps';
import { depositOf, money, owedBy, shortfallOf, takesDeposit } from '../enrolment/money';
import { isInClassThatIsOff, isOff } from '../enrolment/places';
import { changedSince, isBackOn } from '../enrolment/told';
import type { Letter, LetterName } from '../store/outbox';
import type { ClassFact, Submission } from '../store/submissions';
import { classFactsIn } from './in-their-language';
import { placeLines, plainText, signature, type Paragraphs } from './messages';

const ASKING_FOR_THE_REST = 'Thank you for your payment. Part of your deposit is still to pay.';
const ASKING_FOR_JOINING_FORM = `${PAGE_WORDS.next_join} It is on your own page, below. You can also do it by phone.`;

/** Where to pay their deposit by card, with the reference filled in. Undefined if no link has that price. */
export function cardLink(
  { url, forms: { payment }, depositLinks }: SiteManifest,
  record: Submission,
): string | undefined {
  const { reference, course, paidPence } = record;
  const due = depositOf(record) - paidPence;
  const own = depositLinks?.find(({ pence }) => pence === due);
  if (own) return paymentHref(own.link, reference);
  if (due !== (course?.depositPence ?? due) || paidPence > 0) return undefined;
  if (payment.link) return paymentHref(payment.link, reference);
  const panel = `${pageHref('how-to-enrol')}?reference=${reference}#${DEPOSIT_ID}`;
  return payment.buyButton && new URL(panel, url).href;
}

function classLines(
  { class: item }: Submission,
  site: SiteManifest,
  isCalledOff: boolean,
): (string | undefined)[] {
  if (!item) return [];
  const facts = classFactsIn(item, site);
  if (isCalledOff) return [`Cancelled: the class that was to start on ${facts.starts}`];
  return Object.entries(facts).map(
    ([fact, value]) => value && `${LABELS[fact as ClassFact]}: ${value}`,
  );
}

/** The greeting, the facts and the ending that every letter has. */
function framed(
  record: Submission,
  site: SiteManifest,
  opening: string | undefined,
  more: Paragraphs,
  isCalledOff = false,
): string {
  const { fname, email, coursename = '' } = record.answers;
  return plainText([
    [`Dear ${fname},`],
    [opening],
    [
      `Your reference: ${record.reference}`,
      `Your course: ${coursename}`,
      ...classLines(record, site, isCalledOff),
    ],
    ...more,
    placeLines(record, site),
    [
      `Any questions? ${email ? 'Reply to this email, or phone' : 'Phone'} us on ${site.forms.contact.phone}.`,
    ],
    signature(site),
  ]);
}

function depositLines(record: Submission, site: SiteManifest): (string | undefined)[][] {
  const { answers, paidPence, course, fee } = record;
  // Nobody can follow a link that is read out, and Stripe asks for an email address.
  const link = answers.email && cardLink(site, record);
  const howToPay = link ? ['Pay by card here:', link] : [site.emails?.payingWithNoLink];
  const rest = shortfallOf(record);
  if (rest > 0) {
    const amounts = {
      Deposit: depositOf(record),
      'You have paid': paidPence,
      'Still to pay': rest,
    };
    return [Object.entries(amounts).map(([name, pence]) => `${name}: ${money(pence)}`), howToPay];
  }
  const ownFee =
    typeof fee?.pence === 'number' && fee.pence !== course?.feePence ? money(fee.pence) : undefined;
  const [feeWords, depositWords] = ownFee
    ? [ownFee, course?.deposit && money(depositOf(record))]
    : [course?.fee, course?.deposit];
  return [
    [feeWords && `Course fee: ${feeWords}`, depositWords && `Deposit: ${depositWords}`],
    howToPay,
  ];
}

/** Any message counts as telling them, so each says which details are not as they first heard. */
function changeLines({ class: item, told }: Submission): string[] {
  const facts = item && told && !isOff(item) ? changedSince(told, item) : [];
  return facts.length > 0
    ? [`Changed since you first heard from us: ${facts.map((fact) => LABELS[fact]).join(', ')}.`]
    : [];
}

const SUBJECTS: Record<LetterName, string> = {
  deposit: 'Your deposit',
  place: 'Your place is confirmed',
  offer: 'A place is free',
};

export function draftLetter(name: LetterName, record: Submission, site: SiteManifest): Letter {
  const { reference, answers, paidPence, isWaived } = record;
  const terms = new URL(pageHref('deposit-and-cancellation-terms'), site.url);
  const rest = shortfallOf(record);
  const owed = owedBy(record);
  const paid = [
    paidPence > 0 && `You have paid: ${money(paidPence)}`,
    rest > 0 && `Still to pay of the deposit: ${money(rest)}`,
    owed > 0 && `Still to pay of the whole fee: ${money(owed)}`,
  ];
  const offerAsks = takesDeposit(record) && !isWaived && (paidPence === 0 || rest > 0);
  const asks = name === 'deposit' || (name === 'offer' && offerAsks);
  return {
    subject: `${SUBJECTS[name]}: ${answers.coursename ?? ''} (${reference})`,
    text: framed(
      record,
      site,
      name === 'deposit' && rest > 0 ? ASKING_FOR_THE_REST : site.emails?.[name],
      [
        ...(asks ? depositLines(record, site) : [paid]),
        [
          name === 'place' &&
            isJoiningFormDueOnceConfirmed(record, site) &&
            ASKING_FOR_JOINING_FORM,
        ],
        takesDeposit(record) ? ['Our terms, and your right to cancel:', terms.href] : [],
      ],
    ),
  };
}

/** One person's copy of a message to their class. */
export function classLetter(
  record: Submission,
  site: SiteManifest,
  { subject, text }: Letter,
): Letter {
  return {
    subject,
    text: framed(
      record,
      site,
      text,
      [
        [isBackOn(record) && PAGE_WORDS.back_on],
        changeLines(record),
        [isJoiningFormDue(record, site) && ASKING_FOR_JOINING_FORM],
      ],
      isInClassThatIsOff(record),
    ),
  };
}
