/** The sorts of value that a field can hold. Schemas are made of these. */
import type { Day, DayOrWords } from '@/lib/model/dates';
import { valueLines, type TypedField } from '../files/field-lines';
import { unprintable } from '../printable';
import { Mistake } from '../problems';
import { listed, looseKey, nearest, quote } from '../wording';
import { looksLikeDate, readDate } from './dates';

export interface Field<T> {
  /** For the editor: shown in the guide, in starter files and when the field is missing. */
  help: string;
  /** What may be written, for the guide. */
  accepts: string;
  /** A field that is needed `to publish` may stay empty in a draft or a coming-soon course. */
  needed?: 'always' | 'to publish';
  /** The value when the field is left out, empty or wrong. */
  empty: T;
  read(typed: TypedField): T;
}

export type Schema = Record<string, Field<unknown>>;
export type Values<S extends Schema> = { [Name in keyof S]: S[Name]['empty'] };

const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')$/;
const QUOTED_OR_PLAIN_ITEM = /\s*("(?:[^"\\]|\\.)*"(?=\s*(?:,|$))|[^,]+)/g;

/** Quotes round a whole value are YAML's wrapping, and not part of it. */
function unwrap(typed: string): string {
  if (!QUOTED.test(typed)) {
    if (!/(^|\s)#\s/.test(typed)) return typed;
    throw new Mistake(
      `${quote(typed)} seems to have a note after "#". Move the note to a line of its own, ` +
        'or put quotes round the whole value to show it all.',
    );
  }
  const inside = typed.slice(1, -1);
  if (typed.startsWith("'")) return inside.replaceAll("''", "'").trim();
  const value = inside.replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_all, code: string, next: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : '"\\/'.includes(next) ? next : '\0',
  );
  // In YAML, "C:\new" would hold a line break.
  if (!/(?!\t)[\p{Cc}\p{Cs}]/u.test(value)) return value.trim();
  throw new Mistake(`${quote(typed)} has a "\\" between quotes. Take the quotes away.`);
}

function oneValue(typed: TypedField): string {
  if (typed.bullets.length > 0) throw new Mistake('Give one value after the colon, not a list.');
  const { lines, literal } = valueLines(typed);
  return literal ? lines.join(' ') : unwrap(lines.join(' '));
}

function severalValues(typed: TypedField): string[] {
  const inline = valueLines(typed)
    .lines.join(',')
    .replace(/^\[(.*)\]$/, '$1');
  const items = [...(inline.match(QUOTED_OR_PLAIN_ITEM) ?? []), ...typed.bullets];
  return items.map((item) => unwrap(item.trim())).filter(Boolean);
}

function withoutPlaceholders(value: string): string {
  if (!/\{\{.*\}\}/.test(value)) return value;
  throw new Mistake('Placeholders such as {{phone}} work only below the fields. Type the words.');
}

export function field<T>(
  help: string,
  accepts: string,
  empty: T,
  convert: (value: string) => T,
): Field<T> {
  const read = (typed: TypedField): T => {
    const value = oneValue(typed);
    return value === '' ? empty : convert(value);
  };
  return { help, accepts, empty, read };
}

export function needed<T>(base: Field<T>, when: Field<T>['needed'] = 'to publish'): Field<T> {
  return { ...base, needed: when };
}

interface TextRules {
  longest?: number;
  /** Drawn in a PDF or a sharing picture, whose font has only Latin letters. */
  printed?: boolean;
}

export function readText(value: string, { longest = 500, printed }: TextRules = {}): string {
  const length = [...value].length;
  if (length > longest) {
    throw new Mistake(`This is ${length} characters long. Shorten it to ${longest} or fewer.`);
  }
  const fault = printed && unprintable(value);
  if (fault) throw new Mistake(fault);
  return withoutPlaceholders(value);
}

export function text(help: string, rules: TextRules = {}): Field<string> {
  const accepts = rules.longest ? `Text, up to ${rules.longest} characters` : 'Text';
  return field(help, accepts, '', (value) => readText(value, rules));
}

export function list<T = string>(
  help: string,
  accepts = 'A list',
  convert = readText as (value: string) => T,
): Field<T[]> {
  const read = (typed: TypedField): T[] => severalValues(typed).map((value) => convert(value));
  return { help, accepts, empty: [], read };
}

export function yesOrNo(help: string): Field<boolean | undefined> {
  return field<boolean | undefined>(help, 'yes or no', undefined, (value) => {
    if (/^(yes|y|true|on)\.?$/i.test(value)) return true;
    if (/^(no|n|false|off)\.?$/i.test(value)) return false;
    throw new Mistake(`Write yes or no, not ${quote(value)}.`);
  });
}

export function number(help: string): Field<number | undefined> {
  return field<number | undefined>(help, 'A number', undefined, (value) => {
    if (/^\d{1,6}(\.\d{1,2})?$/.test(value)) return Number(value);
    throw new Mistake(`${quote(value)} is not a number. Use digits only, like 12.`);
  });
}

export function date(help: string): Field<Day | undefined> {
  return field<Day | undefined>(help, 'A date', undefined, readDate);
}

export function dateOrWords(help: string): Field<DayOrWords | undefined> {
  return field<DayOrWords | undefined>(help, 'A date, or your own words', undefined, (value) =>
    looksLikeDate(value) ? readDate(value) : { text: readText(value, { printed: true }) },
  );
}

export function choose<Word extends string>(value: string, words: readonly Word[]): Word {
  const word = words.find((choice) => looseKey(choice) === looseKey(value));
  if (word) return word;
  const meant = nearest(value, words);
  const hint = meant ? ` Did you mean "${meant}"?` : '';
  throw new Mistake(`${quote(value)} is not a choice.${hint} Choose from ${listed(words)}.`);
}

export function oneOf<Word extends string>(
  help: string,
  words: readonly Word[],
  empty: Word,
): Field<Word> {
  return field(help, listed(words), empty, (value) => choose(value, words));
}
