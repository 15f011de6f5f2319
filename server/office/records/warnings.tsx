/** What staff should notice about a record. */
import type { ReactNode } from 'react';
import { fromSameForm, isDuplicate } from '@/server/enrolment/duplicates';
import { depositOf, isMoneyUndecided, money, shortfallOf } from '@/server/enrolment/money';
import { isClassFull, isInClassThatIsOff } from '@/server/enrolment/places';
import { STAGES } from '@/server/enrolment/stages';
import { expectedMail, isAddressRefused } from '@/server/enrolment/to-do';
import { outdatedDetails } from '@/server/enrolment/told';
import type { Mail } from '@/server/store/outbox';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { recordHref } from '../shell/hrefs';
import { RecordLink } from './person';

/** A tag for a list, and a sentence for the record's own page. */
type Warning = [label: string, detail: ReactNode];

const CLASS_WARNINGS = {
  full: ['Class full', 'Their class was full, so they are asking for its waiting list.'],
  closed: ['Class closed', 'Applications for their class had closed.'],
  unknown: ['Check the class', 'The website has no such class. Move them to another.'],
  'other course': [
    'Check the class',
    'Their class belongs to another course. Ask which they want.',
  ],
} satisfies Record<string, Warning>;

export const NOT_SENT = 'Email not sent';
export const CHECK_ADDRESS =
  'Our last email to them was refused. Phone them, and check their email address.';

/** What staff must know of a mail to someone, unless it has gone. */
export function whyNotSent({ state }: Mail): string | undefined {
  if (state === 'sent') return undefined;
  if (state === 'refused') return CHECK_ADDRESS;
  return state === 'waiting' || state === 'rejected'
    ? 'The email is not sent yet. We will keep trying. Phone them if it cannot wait.'
    : 'Our last email to them was not sent. Send it again, or phone them.';
}

function mailWarning(record: Submission, store: Store): Warning | undefined {
  if (isAddressRefused(store, record)) return ['Check the address', CHECK_ADDRESS];
  const mail = expectedMail(store, record);
  // Nobody pressed Send for a receipt, so one that is only waiting needs nothing from the staff.
  if (!mail || (mail.audience === 'sender' && mail.state === 'waiting')) return undefined;
  if (mail.state === 'refused') {
    return [
      NOT_SENT,
      'Our last email was to their old address, and was refused. Send it again, or phone them.',
    ];
  }
  const why = whyNotSent(mail);
  return why ? [NOT_SENT, why] : undefined;
}

function classWarning(record: Submission, store: Store): Warning | undefined {
  const { awaitsDeposit, place } = STAGES[record.stage];
  if (isInClassThatIsOff(record) && !record.outcome) {
    const advice = 'Move them to another, or mark them as withdrawn and refund them.';
    return ['Class is off', `Their class is cancelled, or has left the website. ${advice}`];
  }
  if (record.classFlag && awaitsDeposit && place !== 'offered')
    return CLASS_WARNINGS[record.classFlag];
  if (place === 'waiting' || !isClassFull(store, record)) return undefined;
  const advice =
    place === 'held' || place === 'offered'
      ? 'It has more people than places. Move someone, or put them on the waiting list.'
      : 'Offer them another date, or the waiting list.';
  return ['Class full', `Their class is full. ${advice}`];
}

export function warningsAbout(record: Submission, store: Store): Warning[] {
  const { id, stage, doneAt, paidPence } = record;
  const doubt = store.payments.of(id).find(({ settledAt }) => !settledAt)?.doubt;
  const check = (
    <>
      <a href="/office/payments">A payment needs checking</a>. {doubt}
    </>
  );
  const warnings: Warning[] = doubt ? [['Check payment', check]] : [];
  if (isMoneyUndecided(record) && !record.spam)
    warnings.push([
      `Paid ${money(paidPence)}`,
      `They paid ${money(paidPence)}. Refund it, or keep it: see Money, below.`,
    ]);
  if (record.spam || STAGES[stage].isClosed) return warnings;
  const aboutMail = mailWarning(record, store);
  if (aboutMail) warnings.push(aboutMail);
  if (doneAt === null && record.reopenedAt !== null) {
    warnings.push(['Sent again', 'They sent the form again after you had been in touch.']);
  } else if (doneAt === null && record.earlier.length > 0) {
    warnings.push(['Changed', 'They have changed their answers. The history says how.']);
  }
  const aboutClass = classWarning(record, store);
  if (aboutClass) warnings.push(aboutClass);
  if (record.textDue) {
    warnings.push([
      'To text',
      <>
        A message to their class has not reached them.{' '}
        <a href={recordHref(record, 'text')}>Text it to them</a>
      </>,
    ]);
  } else if (isInClassThatIsOff(record) ? !record.told?.isOff : outdatedDetails(record)) {
    warnings.push([
      'Not told',
      'Their class is not as they were last told. Tell them what has changed.',
    ]);
  }
  const rest = shortfallOf(record);
  if (rest > 0) {
    warnings.push([
      `${money(rest)} to pay`,
      `They have paid ${money(paidPence)} of the ${money(depositOf(record))} deposit, so ${money(rest)} is still to pay.`,
    ]);
  }
  const twin = store.lists.related(record).find((other) => isDuplicate(record, other));
  if (twin) {
    warnings.push([
      'Possible duplicate',
      <>
        This may be the same as <RecordLink record={twin} />. If so, mark one of them as a
        duplicate.
      </>,
    ]);
  }
  const other = fromSameForm(store, record);
  if (other && other.id !== twin?.id) {
    warnings.push([
      'Check both',
      <>
        This and <RecordLink record={other} /> were sent from the same form, with different answers.
        Ask whether both are wanted.
      </>,
    ]);
  }
  return warnings;
}
