/** Dates as people in the UK write them. No time zone is involved, so none can shift a day. */
import type { Closure } from '@/lib/model/closures';
import type { Duration } from '@/lib/model/courses';
import { today, type Day, type DayOrWords } from '@/lib/model/dates';
import { Mistake, quote } from '../problems';

const MONTHS = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
];
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

const WEEKDAY = /^(sun|mon|tue|wed|thu|fri|sat)[a-z]*,?\s+/i;
const DAY = '(?<day>\\d{1,2})(?:st|nd|rd|th)?';
const GAP = '\\s?[\\p{Pd}/.]\\s?';
const FORMS = [
  `(?<year>\\d{4})${GAP}(?<month>\\d{1,2})${GAP}${DAY}(?:[T ]\\d\\d?:\\d\\d[:\\d.]*)?`,
  `${DAY}${GAP}(?<month>\\d{1,2})${GAP}(?<year>\\d{4}|\\d{2})`,
  `${DAY}(?: of |[ /-])(?<month>[a-z]+)[.,]?[ /-](?<year>\\d{4}|(?<=[/-])\\d{2})`,
  `(?<month>[a-z]+)\\.? ${DAY},? (?<year>\\d{4})`,
].map((form) => new RegExp(`^${form}\\.?$`, 'iu'));

/** A moment, as programs write one. Its day is the one in Birmingham. */
const MOMENT = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d[:\d.]*) ?(Z|[+-]\d\d:?\d\d)$/i;
const MONTH = `(${MONTHS.map((name) => name.slice(0, 3)).join('|')})[a-z]*`;
const ORDINAL = '(\\d{1,2})(?:st|nd|rd|th)?';
const DAY_AND_MONTH = new RegExp(`\\b${ORDINAL}(?: of)? ${MONTH}|\\b${MONTH} ${ORDINAL}\\b`, 'gi');

function partsOf(typed: string): Record<string, string> | undefined {
  const text = typed.replace(/\s+/g, ' ').replace(WEEKDAY, '').replace(MOMENT, '$1');
  return FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
}

function monthNumber(month: string): number {
  if (/^\d/.test(month)) return Number(month);
  const start = month.toLowerCase();
  return 1 + MONTHS.findIndex((name) => start.length > 2 && name.toLowerCase().startsWith(start));
}

/** True of anything meant as a whole date, even an impossible one. */
function looksLikeDate(typed: string): boolean {
  const parts = partsOf(typed);
  // "Week 1 2027" has the shape of a date, but is the editor's own words.
  if (parts) return /^\d/.test(typed.replace(WEEKDAY, '')) || monthNumber(parts.month!) > 0;
  return /^\d+[-/.]\d+[-/.]\d+$/.test(typed) || /^\d{5,}$/.test(typed);
}

export function readDate(typed: string): Day {
  const parts = partsOf(typed);
  const advice = 'Write the day, the month and then the year, like 1 June 2026.';
  if (!parts) throw new Mistake(`${quote(typed)} is not a date. ${advice}`);

  const year = Number(parts.year!.padStart(4, '20'));
  const month = monthNumber(parts.month!);
  const day = Number(parts.day);
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day || year < 1900 || year > 2199) {
    throw new Mistake(`There is no such date as ${quote(typed)}. ${advice}`);
  }

  const moment = MOMENT.test(typed) ? Date.parse(typed.replace(MOMENT, '$1T$2$3')) : NaN;
  if (!Number.isNaN(moment)) return readDate(today(moment));

  const text = `${day} ${MONTHS[month - 1]} ${year}`;
  const weekday = WEEKDAYS[date.getUTCDay()]!;
  const named = WEEKDAY.exec(typed)?.[1]?.toLowerCase();
  if (named && !weekday.toLowerCase().startsWith(named)) {
    throw new Mistake(`${text} is a ${weekday}. Correct the day or the date in ${quote(typed)}.`);
  }
  return { iso: date.toISOString().slice(0, 10), text };
}

/** Words such as "From 6 September" stay words, but must not name a day that never comes. */
export function readDateOrWords(typed: string): DayOrWords {
  if (looksLikeDate(typed)) return readDate(typed);
  for (const [words, ...parts] of typed.matchAll(DAY_AND_MONTH)) {
    const day = Number(parts[0] ?? parts[3]);
    const month = monthNumber(parts[1] ?? parts[2]!);
    // 2000 had a 29 February.
    if (month > 0 && day > new Date(Date.UTC(2000, month, 0)).getUTCDate()) {
      throw new Mistake(`There is no such date as ${quote(words)}. Check the day and the month.`);
    }
  }
  return { text: typed };
}

const WEEKS_IN = { hour: 1 / 30, day: 1 / 7, week: 1, term: 13, month: 52 / 12, year: 52 };
const LENGTH = /(?:(\d+(?:\.\d+)?)|(\p{L}+))?[\s-]*(hour|day|week|term|month|year)s?\b/giu;
const COUNTS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Any words are allowed. The longest time that they name is what the finder goes by. */
export function readDuration(text: string): Duration {
  const lengths = [...text.matchAll(LENGTH)].map(([, digits, word = '', unit]) => {
    // "A few months" and "several weeks" give no number.
    const named = /^(an?|per|each|every)$/i.test(word) ? 1 : COUNTS.indexOf(word.toLowerCase());
    const count = digits ? Number(digits) : named > 0 ? named : 3;
    return count * WEEKS_IN[unit!.toLowerCase() as keyof typeof WEEKS_IN];
  });
  return lengths.length > 0 ? { text, weeks: Math.ceil(Math.max(...lengths)) } : { text };
}

/** One day, or two with "to" between them. The first may leave its month and year to the second. */
export function readClosure(typed: string): Closure {
  const [first = '', last = first, ...more] = typed.split(
    / (?:to|until|\p{Pd}) |(?<=\d)–|(?<=^\d\d?)-(?=\d\d? )/iu,
  );
  const to = readDate(more.length > 0 ? typed : last);
  const [, month, year] = to.text.split(' ');
  const hasMonth = /\d\S* \p{L}/u.test(first);
  // "24 December to 3 January 2027" starts in 2026.
  const inYear = (each: number): Day => readDate(`${first} ${hasMonth ? '' : month} ${each}`);
  const acrossNewYear = hasMonth && monthNumber(first.split(' ').at(-1)!) > monthNumber(month!);
  const from = looksLikeDate(first)
    ? readDate(first)
    : inYear(Number(year) - Number(acrossNewYear));
  if (from.iso > to.iso)
    throw new Mistake(`${quote(typed)} ends before it starts. Check the years.`);
  return [from.iso, to.iso];
}
