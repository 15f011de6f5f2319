/** What is stored to find a form by, and what is looked for. Both are tidied the same way. */
import anyAscii from 'any-ascii';
import { asciiDigits, tidyEmail, tidyLine, tidyPhone } from '@/lib/forms/tidy';
import type { Answers } from '@/lib/forms/validate';
import { knownLanguage } from '../support/languages';

const MOST_TERMS = 6;

/** Drops accents and apostrophes, so that "sian oneill" finds Siân O’Neill. */
export function plainWords(text = ''): string[] {
  const plain = asciiDigits(text.normalize('NFKD'))
    .toLowerCase()
    .replace(/[\p{M}'‘’]/gu, '')
    .replaceAll('ł', 'l');
  return plain.split(/[\s,\p{Pd}]+/u).filter(Boolean);
}

/** Spells every script in plain letters, so that "yildiz" finds Yıldız, and کریم finds كريم. */
function searchWords(text: string): string[] {
  return plainWords(anyAscii(asciiDigits(text).normalize('NFD').replace(/\p{M}/gu, '')));
}

/** The same for 07700 900123, +44 (0)7700 900123 and 447700900123. */
export function phoneKey(phone = ''): string {
  return tidyPhone(phone)
    .replace(/(extension|ext\.?|x) ?\d+$/i, '')
    .replace(/[^\d+]/g, '')
    .replace(/^(\+44|0044|44(?=\d{10}))|\+/g, '')
    .replace(/^0+(?=\d)/, '');
}

/** A request for a call asks for the name in one piece. */
export function fullName({ name, fname, sname }: Answers): string {
  return name ?? [fname, sname].filter(Boolean).join(' ');
}

export function searchText(reference: string, answers: Answers): string {
  const { email, phone, language } = answers;
  const inEnglish = language && knownLanguage(language);
  const words = new Set(searchWords([fullName(answers), email, language, inEnglish].join(' ')));
  return [...words, `0${phoneKey(phone)}`, reference.replace(/\D/g, '')].join(' ');
}

/** A form is found if its search text holds every one of these. */
export function searchTerms(typed: string): string[] {
  const text = tidyLine(typed);
  const number = tidyPhone(text).replace(/^[ACE][- ]?(?=\d)/i, '');
  if (/^[ +()./-]*\d[\d +()./-]*$/.test(number)) return [phoneKey(number)];
  const terms = searchWords(text.includes('@') ? tidyEmail(text) : text);
  return terms.length > 0 ? terms.slice(0, MOST_TERMS) : [text];
}
