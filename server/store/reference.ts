import { randomInt } from 'node:crypto';
import type { FormName } from '@/lib/forms/settings';

const LETTERS: Record<FormName, string> = { enquiry: 'E', application: 'A', callback: 'C' };

/** Such as A-4829-1736. Digits are easier than letters to say in a second language. */
export function newReference(form: FormName): string {
  const group = (): string => String(randomInt(10_000)).padStart(4, '0');
  return `${LETTERS[form]}-${group()}-${group()}`;
}
