import type { Payment, PaymentMethod } from '../store/payments';
import type { Submission } from '../store/submissions';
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

/** Whether a payment has taken a place, although it was less than the deposit. */
export function isPartPaid({ stage, paidPence, course }: Submission): boolean {
  return stage === 'paid' && paidPence < (course?.depositPence ?? 0);
}

/** Why staff should look at a card payment for this record, if they should. */
export function doubtAbout({ stage }: Submission, earlier: Payment[]): string | undefined {
  if (earlier.length > 0) return 'They had already paid. They may be owed a refund.';
  const { awaitsDeposit, label } = STAGES[stage];
  if (awaitsDeposit) return undefined;
  return `It came when they were marked “${label}”. Check whether to keep or refund it.`;
}
