import { TIME_ZONE, today } from '@/lib/model/dates';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Times are the office's, wherever the server stands. Swedish writes 2026-06-01 14:05. */
const numericFormat = new Intl.DateTimeFormat('sv-SE', {
  timeZone: TIME_ZONE,
  dateStyle: 'short',
  timeStyle: 'short',
});

export function ukTime(time: number): string {
  return numericFormat.format(time);
}

const longFormat = new Intl.DateTimeFormat('en-GB', {
  timeZone: TIME_ZONE,
  dateStyle: 'full',
  timeStyle: 'short',
});

/** Gives a time such as "Monday, 1 June 2026 at 14:05". */
export function ukTimeInWords(time: number): string {
  return longFormat.format(time);
}

const shortFormat = new Intl.DateTimeFormat('en-GB', {
  timeZone: TIME_ZONE,
  dateStyle: 'medium',
  timeStyle: 'short',
});

/** Gives a time such as "1 Jun 2026, 14:05". */
export function ukTimeInShort(time: number): string {
  return shortFormat.format(time);
}

/** Midnight in Birmingham, which in summer is an hour before midnight in UTC. */
export function startOfDay(iso: string): number {
  const summer = Date.parse(iso) - HOUR;
  return today(summer) === iso ? summer : summer + HOUR;
}
