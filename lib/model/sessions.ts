/** Turns a class's dates and times into its sessions. The calendar file and the register both use this. */
import type { Closure } from './closures';
import { addDays, dayOf, formatDay } from './dates';
import { readWeek } from './times';

/** Every day is written as 2026-06-01. */
export interface Schedule {
  starts: string;
  ends?: string;
  times?: string;
  noClassOn?: Closure[];
}

export interface Session {
  day: string;
  /** As 09:30. */
  from: string;
  to?: string;
}

export interface Timetable {
  sessions: Session[];
  /** Why some or all of the sessions cannot be listed, and what to write instead. */
  caution?: string;
}

const HOW_TO_WRITE =
  'Write them like “Mondays and Wednesdays, 10am to 1pm”, or “Mondays 10am to 1pm and Fridays 2pm to 4pm”.';
const FORTNIGHTLY = /\b(on )?(alternate|every (other|second)|fortnightly)( weeks?)?\b/i;
/** Such as "(not half term)" or ", term time only". Only the editor knows which days those are. */
const EXCEPTION = /[,;]? ?\(?\b(not|no class|except|excluding|apart from|term.time)\b.*$/i;
const MOST_DAYS = 3 * 366;
const DAY_MS = 86_400_000;

export function weekdayOf(day: string): number {
  return new Date(day).getUTCDay();
}

/** Each day from the first to the last. */
export function daysBetween(first: string, last: string): string[] {
  const count = (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;
  return Array.from({ length: Math.max(count, 0) }, (_, at) =>
    new Date(Date.parse(first) + at * DAY_MS).toISOString().slice(0, 10),
  );
}

export function isFortnightly({ times = '' }: Schedule): boolean {
  return FORTNIGHTLY.test(times);
}

function none(caution: string): Timetable {
  return { sessions: [], caution };
}

export function timetableOf({ starts, ends, times, noClassOn = [] }: Schedule): Timetable {
  if (!times) return none(`It has no times, so its sessions cannot be listed. ${HOW_TO_WRITE}`);
  const slots = readWeek(times.replace(EXCEPTION, '').replace(FORTNIGHTLY, '').trim());
  if (!slots)
    return none(`These times cannot be read, so its sessions cannot be listed. ${HOW_TO_WRITE}`);
  if (EXCEPTION.test(times) && noClassOn.length === 0)
    return none('The times leave some days out. Give those dates under “No class on”.');
  const last = ends ?? starts;
  if (last > addDays(starts, MOST_DAYS).iso)
    return none('It runs for over three years. Check its last day.');

  const namesDays = slots[0]!.weekdays.length > 0;
  const slotsOn = (day: string): typeof slots =>
    slots.filter(({ weekdays }) =>
      namesDays ? weekdays.includes(weekdayOf(day)) : day === starts,
    );
  if (slotsOn(starts).length === 0) {
    const weekday = formatDay(starts, { weekday: 'long' });
    return none(
      `It starts on a ${weekday}, but its times do not name that day. Correct one of them.`,
    );
  }

  // Weeks run from Monday, and the first is always taught.
  const sinceMonday = (weekdayOf(starts) + 6) % 7;
  const isWeekOff = (at: number): boolean =>
    isFortnightly({ starts, times }) && Math.floor((at + sinceMonday) / 7) % 2 === 1;
  const sessions = daysBetween(starts, last)
    .filter(
      (day, at) => !isWeekOff(at) && !noClassOn.some(([from, to]) => from <= day && day <= to),
    )
    .flatMap((day) => slotsOn(day).map(({ from, to }) => ({ day, from, to })))
    .sort((a, b) => (a.day + a.from).localeCompare(b.day + b.from));

  if (!namesDays && last > starts)
    return {
      sessions,
      caution: `The times name no days, so only the first session is listed. ${HOW_TO_WRITE}`,
    };
  if (namesDays && !ends)
    return {
      sessions,
      caution: 'It has no last day, so only the first session is listed. Give one under “Ends”.',
    };
  if (sessions[0]?.day !== starts)
    return { sessions, caution: 'Its first day is under “No class on”. Correct one of them.' };
  return { sessions };
}

/** Such as "15 February 2027 to 19 February 2027, 1 March 2027". */
export function daysOffInWords(noClassOn: Closure[] = []): string | undefined {
  const inWords = ([from, to]: Closure): string =>
    [...new Set([from, to])].map((day) => dayOf(day).text).join(' to ');
  return noClassOn.map(inWords).join(', ') || undefined;
}

/** A room or a floor, with no building named. */
const PART_OF_A_BUILDING =
  /^(the |our )?([\w-]+ ){0,2}(room|floor|suite|lab|classroom)( \w{1,3})?$/i;

/** Adds the charity's street address to a place that is plainly its own. A wrong one is worse than none. */
export function withStreet(
  where: string | undefined,
  { name, address }: { name: string; address: string[] },
): string {
  const parts = where?.split(/ *, */) ?? [];
  const isOwn = (part: string): boolean =>
    PART_OF_A_BUILDING.test(part) ||
    /^(at )?our (own )?\w+$/i.test(part) ||
    part.toLowerCase() === name.toLowerCase();
  return parts.every(isOwn) ? [...parts, ...address].join(', ') : where!;
}
