/** What must be known of a piece of text to show it in any script, and to keep it from a translator. */

export const ENGLISH = 'en-GB';

export type Direction = 'ltr' | 'rtl';

/** The blocks of Hebrew, Arabic, Syriac, Thaana, N'Ko, Adlam and the other right-to-left scripts. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/**
 * That of most of its words, or undefined if it has none. `dir="auto"` goes by the first letter,
 * and so is wrong about an Arabic sentence that starts with "A+".
 */
export function directionOf(text: string): Direction | undefined {
  const words = text.match(/\p{L}[\p{L}\p{M}]*/gu);
  if (!words) return undefined;
  const lead = words.filter(hasRightToLeft).length * 2 - words.length;
  return lead > 0 || (lead === 0 && hasRightToLeft(words[0])) ? 'rtl' : 'ltr';
}

/** For the `dir` of an editor's words in an English page, which needs none for English. */
export function rtlOrNone(text: unknown): 'rtl' | undefined {
  return typeof text === 'string' && directionOf(text) === 'rtl' ? 'rtl' : undefined;
}

/** Latin words and numbers, with the spaces and marks between them, such as "0121 496 0000" or "A+". */
export const LATIN_RUN =
  /((?:\+(?=\d))?[\p{sc=Latin}\d](?:[\p{sc=Latin}\d]|[ \u00A0,.:/@&'’+-]+(?=[\p{sc=Latin}\d]))*\+?)/u;

/** For text that can hold no markup. A number stays on one line, and its groups in their order. */
export function keepInOrder(text: string, dir: Direction): string {
  const joined = text.replace(/(\d) (?=\d)/g, '$1\u00A0');
  return dir === 'rtl' ? joined.replace(new RegExp(LATIN_RUN, 'gu'), '\u2066$1\u2069') : joined;
}

/** Exams, their makers and their codes: "Security+", "CompTIA", "DataX", "SY0-701", "220-1101". */
export const NAME =
  /\b((?:CompTIA )?(?:(?:Cloud )?[A-Z][A-Za-z]*\+|[A-Z][a-z]+X\b)|CompTIA\b|OCR(?: ITQ)?\b|ITQ\b|[A-Z][A-Z\d]{2}-[A-Z\d]\d\d\b|220-1\d{3}\b|[ACE]-\d{4}-\d{4}\b)/;

/** The text in pieces, with whether each matched. The pattern must be one group. */
export function splitBy(pattern: RegExp, text: string): [piece: string, matched: boolean][] {
  return text
    .split(pattern)
    .map((piece, index): [string, boolean] => [piece, index % 2 === 1])
    .filter(([piece]) => piece !== '');
}
