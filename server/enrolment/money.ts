import { asciiDigits, tidyLine } from '@/lib/forms/tidy';
import type { NewPayment, Payment, PaymentMethod } from '../store/payments';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { isInClassThatIsOff } from './places';
import { STAGES } from './stages';

export const METHODS: Record<PaymentMethod, string> = {
  card: 'by card',
  cash: 'in cash',
  transfer: 'by bank transfer',
};

/** Such as £20 or £12.50. */
export function money(pence: number, currency = 'GBP'): string {
  const style = { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' } as const;
  const format = new Intl.NumberFormat('en-GB', style);
  return format.format(pence / 10 ** format.resolvedOptions().maximumFractionDigits!);
}

/** A course that the website has never had is assumed to take one. */
export function takesDeposit({ course }: Submission): boolean {
  return course?.takesDeposit ?? true;
}

/** In pence, or 0 if it is not known. It can fall with the website's price or their own fee, but never rises. */
export function depositOf({ depositAsked, course, fee }: Submission): number {
  const known = [depositAsked, course?.depositPence].filter((pence) => typeof pence === 'number');
  return known.length > 0 ? Math.min(...known, fee?.pence ?? Infinity) : 0;
}

/** In pence, or undefined if it is not known. It follows their course's until it is fixed. */
export function feeOf({ fee, course }: Submission): number | undefined {
  return fee ? (fee.pence ?? undefined) : course?.feePence;
}

/** What is left of the whole fee, in pence. Someone who has left, or whose class is off, owes nothing. */
export function owedBy(record: Submission): number {
  if (STAGES[record.stage].isClosed || isInClassThatIsOff(record)) return 0;
  return Math.max((feeOf(record) ?? 0) - record.paidPence, 0);
}

/** True if they have left, and staff have neither refunded their money nor chosen to keep it. */
export function isMoneyUndecided({ stage, paidPence, keptPence }: Submission): boolean {
  return STAGES[stage].isClosed && paidPence > (keptPence ?? 0);
}

/** Such as "£20 in cash", or "£20 refunded in cash". */
export function paymentInWords({ pence, currency, method }: NewPayment): string {
  return `${money(Math.abs(pence), currency)} ${pence < 0 ? 'refunded ' : ''}${METHODS[method]}`;
}

/** What is still to pay of a deposit that has been paid in part, in pence. */
export function shortfallOf(record: Submission): number {
  const { paidPence, isWaived, stage } = record;
  if (paidPence === 0 || isWaived || STAGES[stage].isClosed || !takesDeposit(record)) return 0;
  return Math.max(depositOf(record) - paidPence, 0);
}

/** This reads the payments afresh, since a step may just have changed them. */
export function hasPaidDeposit({ payments }: Store, record: Submission): boolean {
  const all = payments.of(record.id);
  const paid = all.reduce((sum, { pence, currency }) => sum + (currency === 'GBP' ? pence : 0), 0);
  return (paid > 0 || all.some(({ currency }) => currency !== 'GBP')) && paid >= depositOf(record);
}

/** Nobody who has paid, or been let off, is left at a stage that waits for their deposit. */
export function withStageEarned(store: Store, record: Submission, now: number): Submission {
  if (!STAGES[record.stage].awaitsDeposit) return record;
  if (hasPaidDeposit(store, record)) return { ...record, stage: 'paid', stageAt: now };
  return record.isWaived ? { ...record, stage: 'waived', stageAt: now } : record;
}

/** Puts a record at the stage that its money has earned, after a step or an Undo has changed it. */
export function restaged(
  store: Store,
  before: Submission,
  changed: Submission,
  now: number,
): Submission {
  const { stage, isWaived, doneAt, answers, paidPence } = changed;
  const isSameCourse = answers.coursename === before.answers.coursename;
  const course = isSameCourse
    ? before.course
    : (store.catalogue.courses().find(({ name }) => name === answers.coursename) ?? null);
  const record = { ...changed, course };
  // An earlier release gave a place for part of a deposit. That stands until the money or the stage changes.
  const isAsItWas =
    isSameCourse &&
    stage === before.stage &&
    store.submissions.find(record.reference)!.paidPence >= paidPence &&
    paidPence > 0;
  const isUnearned =
    stage === 'paid'
      ? !isAsItWas && !hasPaidDeposit(store, record)
      : stage === 'waived' && !isWaived;
  const steppedBack: Submission = { ...record, stage: doneAt ? 'contacted' : 'new', stageAt: now };
  return withStageEarned(store, isUnearned ? steppedBack : record, now);
}

/** Why staff should look at a card payment that is about to go on this record, if they should. */
export function doubtAbout(store: Store, record: Submission, payment: Payment): string | undefined {
  if (hasPaidDeposit(store, record)) return 'They had already paid. They may be owed a refund.';
  if (payment.currency !== 'GBP') return 'It is not in pounds. Check what it comes to.';
  const { awaitsDeposit, label } = STAGES[record.stage];
  if (awaitsDeposit || shortfallOf(record) > 0) return undefined;
  return `It came when they were marked “${label}”. Check whether to keep or refund it.`;
}

/** The pence in an amount such as £1,250 or 12.50. "12 50" could be either, so it gives undefined. */
export function readAmount(typed: string): number | undefined {
  const pounds = asciiDigits(tidyLine(typed)).replace(/^£ ?/, '');
  if (!/^(\d{1,5}|\d{1,2},\d{3})(\.\d\d?)?$/.test(pounds)) return undefined;
  return Math.round(Number(pounds.replace(',', '')) * 100);
}
