/** What staff should notice about a record. */
import type { ReactNode } from 'react';
import { mailInWords } from '@/server/enrolment/describe';
import { fromSameForm, isDuplicate } from '@/server/enrolment/duplicates';
import { isPartPaid, money } from '@/server/enrolment/money';
import { AFTER_CONTACT, STAGES } from '@/server/enrolment/stages';
import { expectedMail } from '@/server/enrolment/to-do';
import { outdatedDetails } from '@/server/enrolment/told';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { recordHref } from '../shell/hrefs';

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

export function warningsAbout(record: Submission, store: Store): Warning[] {
  const { id, stage, doneAt, classFlag, paidPence } = record;
  const doubt = store.payments.of(id).find(({ settledAt }) => !settledAt)?.doubt;
  const check = (
    <>
      <a href="/office/payments">A payment needs checking</a>. {doubt}
    </>
  );
  const warnings: Warning[] = doubt ? [['Check payment', check]] : [];
  const { isClosed, awaitsDeposit } = STAGES[stage];
  if (record.spam || isClosed) return warnings;
  const mail = expectedMail(store, record);
  if (mail && !['sent', 'waiting'].includes(mail.state)) {
    warnings.push(['Email not sent', `Our last email to them: ${mailInWords(mail)}.`]);
  }
  if (doneAt === null && record.reopenedAt !== null) {
    warnings.push(['Sent again', 'They sent the form again after you had been in touch.']);
  } else if (doneAt === null && record.earlier.length > 0) {
    warnings.push(['Changed', 'They have changed their answers. The history says how.']);
  }
  if (classFlag && awaitsDeposit) warnings.push(CLASS_WARNINGS[classFlag]);
  if (outdatedDetails(record)) {
    warnings.push([
      'Not told',
      'Their class is not as they were last told. Tell them what has changed.',
    ]);
  }
  const deposit = record.course?.depositPence ?? 0;
  if (isPartPaid(record)) {
    warnings.push([
      'Part paid',
      `They have paid ${money(paidPence)} of the ${money(deposit)} deposit.`,
    ]);
  }
  const twin = store.lists.related(record).find((other) => isDuplicate(record, other));
  if (twin) {
    const advice = record.form === 'application' ? 'withdrawn' : AFTER_CONTACT[record.form];
    warnings.push([
      'Possible duplicate',
      <>
        This may be the same as <a href={recordHref(twin)}>{twin.reference}</a>. If so, mark one of
        them as {advice}.
      </>,
    ]);
  }
  const other = fromSameForm(store, record);
  if (other && other.id !== twin?.id) {
    warnings.push([
      'Check both',
      <>
        This and <a href={recordHref(other)}>{other.reference}</a> were sent from the same form,
        with different answers. Ask whether both are wanted.
      </>,
    ]);
  }
  return warnings;
}
