import { randomInt } from 'node:crypto';
import type { FormName } from '@/lib/forms/settings';

const LETTERS: Record<FormName, string> = { enquiry: 'E', application: 'A' };

/** Such as A-4829-1736. Digits are easier than letters to say in a second language. */
export function newReference(form: FormName): string {
  const group = (): string => String(randomInt(10_000)).padStart(4, '0');
  return `${LETTERS[form]}-${group()}-${group()}`;
}

/** A reference however it was typed, such as "a 48291736", or undefined if it is not one. */
export function readReference(typed: string): string | undefined {
  const compact = typed.replace(/[\s\p{Pd}]/gu, '').toUpperCase();
  return /^([AE])(\d{4})(\d{4})$/.exec(compact)?.slice(1).join('-');
}
