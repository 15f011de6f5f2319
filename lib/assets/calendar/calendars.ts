/** An .ics file for each class and event. */
import ical, {
  ICalEventRepeatingFreq,
  ICalEventStatus,
  ICalWeekday,
  type ICalEventData,
} from 'ical-generator';
import type { Closure } from '@/lib/model/closures';
import type { Content } from '@/lib/model/content';
import { addDays, TIME_ZONE, type Day } from '@/lib/model/dates';
import { groupBy } from '@/lib/model/entries';
import { comingEvents } from '@/lib/model/news';
import {
  daysBetween,
  timetableOf,
  weekdayOf,
  withStreet,
  type Session,
} from '@/lib/model/sessions';
import { calendarFile } from '@/lib/routes/addresses';

/** Outlook needs the zone's rules spelled out. */
const ZONE_RULES = `BEGIN:VTIMEZONE
TZID:${TIME_ZONE}
BEGIN:DAYLIGHT
TZOFFSETFROM:+0000
TZOFFSETTO:+0100
TZNAME:BST
DTSTART:19700329T010000
RRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=-1SU
END:DAYLIGHT
BEGIN:STANDARD
TZOFFSETFROM:+0100
TZOFFSETTO:+0000
TZNAME:GMT
DTSTART:19701025T020000
RRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU
END:STANDARD
END:VTIMEZONE`;

const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'] as const;

interface Occasion {
  href: string;
  title: string;
  starts: Day;
  ends?: Day;
  times?: string;
  where?: string;
  summary?: string;
  noClassOn?: Closure[];
  isCancelled?: boolean;
  /** It rises whenever its file changes. */
  revision: number;
}

/** With no offset, these are written out as they are, and so are times on Birmingham's clocks. */
function hoursOf({ day, from, to }: Session): ICalEventData {
  return { start: `${day}T${from}`, end: to && `${day}T${to}`, timezone: TIME_ZONE };
}

/**
 * One weekly series, less the days off, and then each session that has other hours. They share an
 * id, since a calendar would never drop a separate entry for a session that has gone.
 */
function entriesFor({ starts, ends, times, noClassOn }: Occasion): ICalEventData[] {
  const { sessions } = timetableOf({ starts: starts.iso, ends: ends?.iso, times, noClassOn });
  // A series has room for one entry a day.
  const days = groupBy(sessions, ({ day }) => day).map(([, all]) => ({
    ...all[0]!,
    to: all.at(-1)!.to,
  }));
  const [first, ...later] = days;
  if (!first) return [{ allDay: true, start: starts.iso, end: addDays(starts.iso, 1).iso }];
  if (later.length === 0) return [hoursOf(first)];

  const weekdays = [...new Set(days.map(({ day }) => weekdayOf(day)))];
  const series = daysBetween(first.day, later.at(-1)!.day).filter((day) =>
    weekdays.includes(weekdayOf(day)),
  );
  const atUsualHour = (day: string): string => `${day}T${first.from}`;
  const daysOff = series.filter((day) => !days.some((session) => session.day === day));
  const repeating = {
    freq: ICalEventRepeatingFreq.WEEKLY,
    byDay: weekdays.map((weekday) => ICalWeekday[WEEKDAYS[weekday]!]),
    count: series.length,
    ...(daysOff.length > 0 && { exclude: daysOff.map(atUsualHour) }),
  };
  const atOtherHours = later.filter(({ from, to }) => from !== first.from || to !== first.to);
  return [
    { ...hoursOf(first), repeating },
    ...atOtherHours.map((session) => ({
      ...hoursOf(session),
      recurrenceId: atUsualHour(session.day),
    })),
  ];
}

function calendarFor(file: string, occasion: Occasion, { site, today }: Content): string {
  const { href, title, starts, ends, times, where, summary, isCancelled, revision } = occasion;
  const dates = ends && `From ${starts.text} to ${ends.text}.`;
  const prodId = { company: site.name, product: 'Website', language: 'EN' };
  const calendar = ical({ prodId });
  calendar.timezone({ name: null, generator: () => ZONE_RULES });
  for (const entry of entriesFor(occasion)) {
    calendar.createEvent({
      ...entry,
      // The same id and a higher sequence make a changed file replace the entry that someone has saved.
      id: `${file}@${new URL(site.url).hostname}`,
      sequence: revision,
      stamp: `${today}T00:00:00Z`,
      summary: isCancelled ? `Cancelled: ${title}` : title,
      status: isCancelled ? ICalEventStatus.CANCELLED : null,
      description: [summary, dates, times, `${site.name}: ${site.phone}`]
        .filter(Boolean)
        .join('\n'),
      location: where,
      url: site.url + href,
    });
  }
  return `${calendar}\r\n`;
}

/** How to make each file, by its name in /documents. */
export function calendarFiles(content: Content): [string, () => string][] {
  const { events, site, today } = content;
  const running = content.startedClasses.filter(({ starts, ends = starts }) => ends.iso >= today);
  const classes = [...running, ...content.classes];
  const occasions = [
    ...classes.map((each): [string, Occasion] => [
      calendarFile('class', each.name),
      {
        ...each,
        href: each.course.href,
        title: `${each.course.label} class`,
        where: withStreet(each.where, site),
        noClassOn: each.no_class_on,
        isCancelled: each.state === 'cancelled',
      },
    ]),
    ...comingEvents(events).map((each): [string, Occasion] => [
      calendarFile('event', each.file_name),
      { ...each, starts: each.date, times: each.time },
    ]),
  ];
  return occasions.map(([file, occasion]) => [file, () => calendarFor(file, occasion, content)]);
}
