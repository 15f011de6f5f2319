/** Removes what a visitor cannot see and did not mean. Everything else stays as typed. */

// Phones wrap a pasted number in direction marks. Joiners stay: Persian names and emoji need them.
const UNSEEN =
  /(?![\t\n])[\p{Cc}\p{Cs}\u00AD\u061C\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/gu;
const LINE_BREAK = /\r\n|[\r\v\f\u0085\u2028\u2029]/g;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export function tidyLines(text: string): string {
  const tidied = text.replace(LINE_BREAK, '\n').replace(UNSEEN, '').trim();
  return VISIBLE.test(tidied) ? tidied : '';
}

/** With no line break left, an answer cannot start a new mail header. */
export function tidyLine(text: string): string {
  return tidyLines(text).replace(/\s+/g, ' ');
}

/** Every script's digits are in a run from zero to nine, so counting back gives the value. */
export function asciiDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0)!;
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });
}

/** Among digits, a letter O is a zero. */
function zeroForO(text: string): string {
  return text.replace(/o+(?=[ -]?\d)|(\d[ -]?)o+(?![a-z])/gi, (run) => run.replace(/o/gi, '0'));
}

export function tidyPhone(text: string): string {
  return zeroForO(asciiDigits(text).normalize('NFKC')).replace(/[\p{Pd}−]/gu, '-');
}

/** A phone number without its spaces, punctuation or extension. */
export function dialledNumber(phone: string): string {
  return phone.replace(/(extension|ext\.?|x) ?\d{1,6}$/i, '').replace(/[ ()./-]/g, '');
}

/** The office's list and its spreadsheet want an address on one line. */
export function joinLines(text: string): string {
  const lines = tidyLines(text).split('\n');
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')
    .replace(/,?\n/g, ', ');
}

/** A phone's keyboard curls the apostrophe in o'neill@example.org, and adds spaces and full stops. */
export function tidyEmail(text: string): string {
  return text
    .replace(/[‘’]/g, "'")
    .replace(/ ?@ ?/, '@')
    .replace(/\. (?=(com?|org|net|uk)\b)/gi, '.')
    .replace(/ ?[.,;]$/, '');
}

const UNITED_KINGDOM =
  /^(the)?(uk|gb|unitedkingdom|(great)?britain|england|scotland|wales|northernireland)+$/;

/** `b11aa` becomes `B1 1AA` in the UK. Any other answer is left alone, and none is refused. */
export function tidyPostcode(postcode: string, country: string): string {
  if (!UNITED_KINGDOM.test(country.toLowerCase().replace(/[ .,()]/g, ''))) return postcode;
  const compact = asciiDigits(postcode).replace(/[ -]/g, '').toUpperCase();
  const parts = /^([A-Z]{1,2}\d[A-Z\d]?)(\d[A-Z]{2})$/.exec(compact);
  return parts ? `${parts[1]} ${parts[2]}` : postcode;
}
