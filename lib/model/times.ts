/** Understands an editor's times, where they are plain enough to be sure of. */

import type { Day } from './dates';

export interface Times {
  /** As 09:30. */
  from: string;
  to?: string;
  /** Sunday is 0. Empty if no day is named. */
  weekdays: number[];
}

const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const WEEKDAY = '(?:sun|mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?)(?:day)?s?\\b';
const UNTIL = ' ?(?:to|until|till|\\p{Pd}) ?';
const CLOCK = '(\\d{1,2})(?:[:.](\\d\\d))? ?([ap]m)?';
const DAYS = new RegExp(`\\b(${WEEKDAY})(?:${UNTIL}(${WEEKDAY}))?`, 'gu');
const HOURS = new RegExp(`^${CLOCK}(?:${UNTIL}${CLOCK})?$`, 'u');

function minutesOf(hour: string, minute = '0', half?: string): number {
  if (Number(minute) > 59 || Number(hour) > (half ? 12 : 23)) return NaN;
  return (
    (half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour)) * 60 + Number(minute)
  );
}

function clock(minutes: number): string {
  return new Date(minutes * 60_000).toISOString().slice(11, 16);
}

function weekdaysIn(text: string): number[] {
  const numberOf = (name: string): number => WEEKDAYS.indexOf(name.slice(0, 3));
  return [...text.matchAll(DAYS)].flatMap(([, first, last = first]) => {
    const length = ((numberOf(last!) - numberOf(first!) + 7) % 7) + 1;
    return Array.from({ length }, (_, step) => (numberOf(first!) + step) % 7);
  });
}

/** Undefined for free text, and for "2 to 4" or "6:30", which could be morning or afternoon. */
export function readTimes(typed: string): Times | undefined {
  const text = typed
    .toLowerCase()
    .replace(/([ap])\.m\.?/g, '$1m')
    .replace(/(12 ?)?(noon|midday)/g, '12pm');
  const hours = text.replace(DAYS, '').replace(/\b(and|every|on|from|at)\b|[,&]|\.$/g, '');
  const [, hour, minute, half, endHour, endMinute, endHalf] =
    HOURS.exec(hours.replace(/\s+/g, ' ').trim()) ?? [];
  if (!hour) return undefined;
  const isTwentyFourHour =
    minute && (hour.length === 2 || Number(endHour) > 12 || Number(hour) > 7);
  if (!half && !endHalf && !isTwentyFourHour) return undefined;

  const to = endHour
    ? minutesOf(endHour, endMinute, endHalf ?? (Number(endHour) > 12 ? undefined : half))
    : undefined;
  let from = minutesOf(hour, minute, half ?? endHalf);
  // "10 to 1pm" starts in the morning.
  if (!half && endHalf && from >= to!) from -= 12 * 60;
  if (!(from >= 0 && from < (to ?? Infinity))) return undefined;
  return { from: clock(from), to: to === undefined ? to : clock(to), weekdays: weekdaysIn(text) };
}

/** Also undefined if the times name only other weekdays, since they are then not this day's. */
export function readTimesOn(day: Day, typed = ''): Times | undefined {
  const times = readTimes(typed);
  if (!times || times.weekdays.length === 0) return times;
  return times.weekdays.includes(new Date(day.iso).getUTCDay()) ? times : undefined;
}
