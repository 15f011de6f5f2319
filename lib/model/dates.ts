/** Days in the calendar. None has a time zone, so none can shift. */

export interface Day {
  /** 2026-06-01 */
  iso: string;
  /** 1 June 2026 */
  text: string;
}

/** A day, or an editor's own words such as "Every September", which have no `iso`. */
export type DayOrWords = Day | { text: string; iso?: undefined };

/** Birmingham's. */
export const TIME_ZONE = 'Europe/London';

const IN_BIRMINGHAM = new Intl.DateTimeFormat('en-GB', { timeZone: TIME_ZONE });

/** As `Day.iso`, wherever the computer that builds the site may be. */
export function today(now = Date.now()): string {
  return IN_BIRMINGHAM.format(now).split('/').reverse().join('-');
}

const DAY_MS = 86_400_000;
const IN_FULL = { day: 'numeric', month: 'long', year: 'numeric' } as const;

/** Parts of a day in words, such as `{ month: 'long' }`. */
export function formatDay(
  iso: string,
  parts: Intl.DateTimeFormatOptions,
  language = 'en-GB',
): string {
  return new Date(iso).toLocaleDateString([language, 'en-GB'], { ...parts, timeZone: 'UTC' });
}

/** In another language, by its code, but with the calendar and the digits that are used here. */
export function dayIn(language: string, { iso }: Day): string {
  return formatDay(iso, IN_FULL, `${language}-u-ca-gregory-nu-latn`);
}

export function dayOf(iso: string): Day {
  return { iso, text: formatDay(iso, IN_FULL) };
}

export function addDays(iso: string, days: number): Day {
  return dayOf(new Date(Date.parse(iso) + days * DAY_MS).toISOString().slice(0, 10));
}

/** Monday 1 June 2026 */
export function withWeekday({ iso, text }: Day): string {
  return `${formatDay(iso, { weekday: 'long' })} ${text}`;
}

/** True for a real day, written as a date input sends it. */
export function isIsoDay(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}
