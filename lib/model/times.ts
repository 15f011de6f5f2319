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
  const hours = text
    .replace(DAYS, '')
    .replace(/^[\s\p{Pd}]+/u, '')
    .replace(/\b(and|every|on|from|at)\b|[,&/]|(?<!\d)[:.]|\.$/g, '');
  const [, hour, minute, half, endHour, endMinute, endHalf] =
    HOURS.exec(hours.replace(/\s+/g, ' ').trim()) ?? [];
  if (!hour) return undefined;
  const isTwentyFourHour =
    minute && (hour.length === 2 || Number(endHour) > 12 || Number(hour) > 7);
  // "9.30 to 3.30" can only run from the morning into the afternoon.
  const crossesNoon =
    !half && !endHalf && Number(hour) > 7 && Number(endHour) < Math.min(Number(hour), 8);
  if (crossesNoon && Number(hour) <= 12) return readTimes(text.replace(/\d(?=\D*$)/, '$&pm'));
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

/** Where one time ends and another day, or another time, begins. */
const NEXT_SLOT = new RegExp(
  `(?<=\\d|\\d ?[ap]\\.?m\\.?|noon|midday)(?: ?[,;&/] ?(?:and )?| and )(?=(?:on |every )?${WEEKDAY}|\\d)`,
  'iu',
);

/** As `readTimes`, for "Mondays 10am to 1pm and Wednesdays 2pm to 4pm" too. */
export function readWeek(typed: string): Times[] | undefined {
  const whole = readTimes(typed);
  if (whole) return [whole];
  const slots = typed.split(NEXT_SLOT).map(readTimes);
  if (!slots.every((slot) => slot !== undefined) || slots[0]!.weekdays.length === 0)
    return undefined;
  // A second time with no day of its own is on the same days as the one before it.
  for (const [at, slot] of slots.entries())
    if (slot.weekdays.length === 0) slot.weekdays = slots[at - 1]!.weekdays;
  return slots;
}

/** Also undefined if the times name only other weekdays, since they are then not this day's. */
export function readTimesOn(day: Day, typed = ''): Times | undefined {
  const times = readTimes(typed);
  if (!times || times.weekdays.length === 0) return times;
  return times.weekdays.includes(new Date(day.iso).getUTCDay()) ? times : undefined;
}
