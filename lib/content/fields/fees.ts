import type { Fee } from '@/lib/model/courses';
import { Mistake } from '../problems';
import { quote } from '../wording';

const AMOUNT = /^(?:£|GBP)?\s?(\d{1,3},\d{3}|\d{1,6})(\.\d{1,2})?(?:\s?(?:pounds?|GBP))?$/i;

/** Undefined for "Ask us", which is what the site shows when there is no fee. */
export function readFee(typed: string): Fee | undefined {
  if (/^ask us\.?$/i.test(typed)) return undefined;
  const [, whole, pence = ''] = AMOUNT.exec(/^free\.?$/i.test(typed) ? '0' : typed) ?? [];
  if (whole === undefined) {
    const advice = 'Write one amount, like £1,250 or £49.50, or Free. Leave it empty for "Ask us".';
    throw new Mistake(`${quote(typed)} is not a fee. ${advice}`);
  }
  const pounds = Number(whole.replace(',', '') + pence);
  const minimumFractionDigits = Number.isInteger(pounds) ? 0 : 2;
  const amount = pounds.toLocaleString('en-GB', { minimumFractionDigits });
  return { text: pounds === 0 ? 'Free' : `£${amount}`, pounds };
}
