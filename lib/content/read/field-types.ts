/** The sorts of value that a field can hold. A kind's fields are made of these. */
import { missingCharacters } from '@/lib/assets/fonts';
import type { Duration, Fee } from '@/lib/model/courses';
import type { Day, DayOrWords } from '@/lib/model/dates';
import { listed, looseKey, Mistake, nearest, quote, tooLong } from '../problems';
import { inField, say } from '../wording';
import { readDate, readDateOrWords, readDuration } from './dates';
import { inForm, type Field } from './fields';
import { readItem, type RawValue } from './raw-fields';

const QUOTED_OR_PLAIN_ITEM = /\s*((?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?=\s*(?:,|$))|[^,\n]+)/g;

/** A value is shown on one line, however it was wrapped. */
function oneLine(text: string): string {
  return text.replace(/\s*[\n\r]\s*/g, ' ');
}

function withoutPlaceholders(value: string): string {
  if (!/\{\{.*\}\}/.test(value)) return value;
  throw new Mistake('Placeholders such as {{phone}} work only below the fields. Type the words.');
}

export function custom<T>(
  help: string,
  accepts: string,
  empty: T,
  convert: (value: string) => T,
): Field<T> {
  const read = ({ text }: RawValue): T => {
    if (text === undefined) throw new Mistake('Give one value after the colon, not a list.');
    return text === '' ? empty : convert(oneLine(text));
  };
  return { help, accepts, empty, read, control: 'text' };
}

interface TextRules {
  longest?: number;
  /** Printed in a PDF or a sharing picture, whose font has only Latin letters. */
  printed?: boolean;
}

export const PRINTED = { printed: true };

/** What to tell the editor, if the font for PDFs and sharing pictures cannot print the text. */
export function unprintable(text: string): string | undefined {
  const missing = missingCharacters(text);
  if (missing.length === 0) return undefined;
  const named = missing.slice(0, 5).map((character) => {
    const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
    return `"${character}" (U+${code})`;
  });
  return (
    `The font for PDFs and sharing pictures has no ${listed(named)}. ` +
    'Use a word or an ordinary letter instead.'
  );
}

export function readText(value: string, { longest = 500, printed }: TextRules = {}): string {
  const length = [...value].length;
  if (length > longest) throw new Mistake(tooLong(length, longest));
  const fault = printed && unprintable(value);
  if (fault) throw new Mistake(fault);
  return withoutPlaceholders(value);
}

export function text(help: string, rules: TextRules = {}): Field<string> {
  const accepts = rules.longest ? `Text, up to ${rules.longest} characters` : 'Text';
  const base = custom(help, accepts, '', (value) => readText(value, rules));
  return inForm(base, { control: (rules.longest ?? 0) >= 200 ? 'sentences' : 'text' });
}

/** The title of one course. */
export function course(help: string, rules?: TextRules): Field<string> {
  return inForm(text(help, rules), { control: 'choice', options: 'courses' });
}

/** The name of a file in the content folder. */
export function file(control: 'picture' | 'pdf', help: string): Field<string> {
  return inForm(text(help), { control });
}

export function list<T = string>(
  help: string,
  accepts = 'A list',
  convert = readText as (value: string) => T,
): Field<T[]> {
  const read = ({ text = '', items, lines }: RawValue): T[] => {
    const typed = text.replace(/^\[(.*)\]$/, '$1').match(QUOTED_OR_PLAIN_ITEM) ?? [];
    const values =
      items ?? lines ?? typed.map((item) => (/^\s*["']/.test(item) ? readItem(item) : item));
    return values
      .map((value) => oneLine(value).trim())
      .filter(Boolean)
      .map((value) => convert(value));
  };
  return { help, accepts, empty: [], read, control: 'list' };
}

/** A title may have a comma in it, so quotes round the whole value make it one title. */
export function titleList(help: string): Field<string[]> {
  const base = list(help);
  return {
    ...base,
    read: ({ text, items, quoted }) => base.read(quoted ? { items: [text!] } : { text, items }),
  };
}

export function courses(help: string): Field<string[]> {
  return inForm(titleList(help), { control: 'choices', options: 'courses' });
}

export function yesOrNo(help: string): Field<boolean | undefined> {
  const base = custom<boolean | undefined>(help, 'yes or no', undefined, (value) => {
    if (/^(yes|y|true|on)\.?$/i.test(value)) return true;
    if (/^(no|n|false|off)\.?$/i.test(value)) return false;
    throw new Mistake(`Write yes or no, not ${quote(value)}.`);
  });
  return inForm(base, { control: 'tick' });
}

/** For a question that may not have been answered yet, which a tick could not show. */
export function yesNoOrUnknown(help: string): Field<boolean | undefined> {
  return inForm(yesOrNo(help), { control: 'choice', options: ['yes', 'no'] });
}

export function number(help: string): Field<number | undefined> {
  return custom<number | undefined>(help, 'A number', undefined, (value) => {
    if (/^\d{1,6}(\.\d{1,2})?$/.test(value)) return Number(value);
    throw new Mistake(`${quote(value)} is not a number. Use digits only, like 12.`);
  });
}

export function date(help: string): Field<Day | undefined> {
  return inForm(custom<Day | undefined>(help, 'A date', undefined, readDate), { control: 'date' });
}

export function dateOrWords(help: string): Field<DayOrWords | undefined> {
  const read = (value: string): DayOrWords | undefined => readDateOrWords(readText(value, PRINTED));
  return inForm(custom(help, 'A date, or your own words', undefined, read), {
    control: 'date or words',
  });
}

const AMOUNT = /^(?:£|GBP)?\s?(\d{1,3},\d{3}|\d{1,6})(\.\d{1,2})?(?:\s?(?:pounds?|GBP))?$/i;

/** Words after an amount, as in "£450, or free on Universal Credit". */
const AMOUNT_AND_WORDS = /^(.+?)((?:[,;.]| \p{Pd}| ?\(| (?=\p{L}+ \p{L})) ?\p{L}.*)$/u;

/** Undefined for "Ask us", which is what the site shows when there is no fee. */
export function readFee(typed: string): Fee | undefined {
  if (/^ask us\.?$/i.test(typed)) return undefined;
  const [, start = typed, words = ''] = AMOUNT_AND_WORDS.exec(typed) ?? [];
  const [, whole, pence = ''] = AMOUNT.exec(/^(free|none)\.?$/i.test(start) ? '0' : start) ?? [];
  if (whole === undefined) {
    const advice =
      'Start with an amount, like £1,250 or £49.50, or write Free. Leave it empty for "Ask us".';
    throw new Mistake(`${quote(typed)} is not a fee. ${advice}`);
  }
  const pounds = Number(whole.replace(',', '') + pence);
  if (pounds === 0 && words) {
    const advice = say`Give the full fee here, and say who studies free ${inField('free_for')}.`;
    throw new Mistake(say`${quote(typed)} may not be free for everyone. ${advice}`);
  }
  const minimumFractionDigits = Number.isInteger(pounds) ? 0 : 2;
  const amount = pounds.toLocaleString('en-GB', { minimumFractionDigits });
  return { text: pounds === 0 ? 'Free' : `£${amount}${readText(words, PRINTED)}`, pounds };
}

export function amount(help: string): Field<Fee | undefined> {
  const base = custom<Fee | undefined>(help, 'An amount, or Free', undefined, readFee);
  return inForm(base, { example: 'An amount, or Free.' });
}

export function duration(help: string): Field<Duration> {
  return custom(help, 'Text', { text: '' }, (value) => readDuration(readText(value, PRINTED)));
}

function choose<Word extends string>(value: string, words: readonly Word[]): Word {
  const word = words.find((choice) => looseKey(choice) === looseKey(value));
  if (word) return word;
  const meant = nearest(value, words);
  const hint = meant ? ` Did you mean "${meant}"?` : '';
  throw new Mistake(`${quote(value)} is not a choice.${hint} Choose from ${listed(words)}.`);
}

export function oneOf<Word extends string, Empty extends Word | undefined>(
  help: string,
  words: readonly Word[],
  empty: Empty,
): Field<Word | Empty> {
  const base = custom<Word | Empty>(help, listed(words), empty, (value) => choose(value, words));
  return inForm(base, { control: 'choice', options: words });
}

export function someOf<Word extends string>(help: string, words: readonly Word[]): Field<Word[]> {
  const base = list(help, `A list from: ${listed(words, 'and')}`, (value) => choose(value, words));
  return inForm(base, { control: 'choices', options: words });
}
