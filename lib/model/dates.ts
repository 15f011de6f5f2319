/** Days in the calendar. None has a time zone, so none can shift. */

export interface Day {
  /** 2026-06-01 */
  iso: string;
  /** 1 June 2026 */
  text: string;
}

/** A day, or an editor's own words such as "Every September", which have no `iso`. */
export type DayOrWords = Day | { text: string; iso?: undefined };

const IN_BIRMINGHAM = new Intl.DateTimeFormat('en-GB', { timeZone: 'Europe/London' });

/** As `Day.iso`, wherever the computer that builds the site may be. */
export function today(now = Date.now()): string {
  return IN_BIRMINGHAM.format(now).split('/').reverse().join('-');
}
