import { asciiDigits, tidyLine } from './tidy';

/** The deposit panel's anchor on How To Enrol. */
export const DEPOSIT_ID = 'deposit-payment';

/** A typed reference as Stripe will take it: '' for none, or null if it cannot be one. */
export function tidyReference(typed: string): string | null {
  const reference = asciiDigits(tidyLine(typed))
    .replace(/ ?\p{Pd} ?| /gu, '-')
    .toUpperCase();
  return /^[A-Z\d-]{0,40}$/.test(reference) ? reference : null;
}

/** The payment link, carrying the reference so that the office can match the payment. */
export function paymentHref(link: string, reference?: string): string {
  if (!reference) return link;
  const address = new URL(link);
  address.searchParams.set('client_reference_id', reference);
  return address.href;
}
