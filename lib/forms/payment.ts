import { asciiDigits } from './tidy';

/** The deposit panel's anchor on How To Enrol. */
export const DEPOSIT_ID = 'deposit-payment';

export const EXAMPLE_REFERENCE = 'A-4829-7358';

/** A reference however it was typed, such as "a48297358.", or undefined if it is not one. */
export function readReference(typed: string): string | undefined {
  const compact = asciiDigits(typed.normalize('NFKC'))
    .replace(/(?!@)[\s\p{P}\p{Cf}−]/gu, '')
    .toUpperCase();
  const digits = compact.replace(/O/g, '0').replace(/[IL]/g, '1');
  return /^([ACE])(\d{4})(\d{4})$/.exec(digits)?.slice(1).join('-');
}

/** The payment link, carrying the reference so that the office can match the payment. */
export function paymentHref(link: string, reference?: string): string {
  if (!reference) return link;
  const address = new URL(link);
  address.searchParams.set('client_reference_id', reference);
  return address.href;
}
