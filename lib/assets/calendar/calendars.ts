/** An .ics file for each class and event. */
import ical, { ICalEventRepeatingFreq, ICalWeekday, type ICalEventData } from 'ical-generator';
import type { Content } from '@/lib/model/content';
import { addDays, TIME_ZONE, type Day } from '@/lib/model/dates';
import { comingEvents } from '@/lib/model/news';
import { readTimesOn } from '@/lib/model/times';
import { calendarFile } from '@/lib/routes/addresses';

/** Outlook needs the zone's rules spelled out. */
const ZONE_RULES = [
  ...['BEGIN:VTIMEZONE', `TZID:${TIME_ZONE}`],
  ...['BEGIN:DAYLIGHT', 'TZOFFSETFROM:+0000', 'TZOFFSETTO:+0100', 'TZNAME:BST'],
  ...['DTSTART:19700329T010000', 'RRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=-1SU', 'END:DAYLIGHT'],
  ...['BEGIN:STANDARD', 'TZOFFSETFROM:+0100', 'TZOFFSETTO:+0000', 'TZNAME:GMT'],
  ...['DTSTART:19701025T020000', 'RRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU', 'END:STANDARD'],
  'END:VTIMEZONE',
].join('\n');

const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'] as const;

interface Occasion {
  href: string;
  title: string;
  starts: Day;
  ends?: Day;
  times?: string;
  where?: string;
  summary?: string;
}

function weekdayOf(iso: string): number {
  return new Date(iso).getUTCDay();
}

/** Weekly until the last day, if the times name their days. Otherwise just the first day. */
function timing({ starts, ends = starts, times }: Occasion): ICalEventData {
  const { from, to, weekdays = [] } = readTimesOn(starts, times) ?? {};
  if (!from) {
    return { allDay: true, start: starts.iso, end: addDays(starts.iso, 1).iso };
  }
  let count = 0;
  for (let day = starts.iso; day <= ends.iso; day = addDays(day, 1).iso) {
    if (weekdays.includes(weekdayOf(day))) count++;
  }
  const byDay = weekdays.map((weekday) => ICalWeekday[WEEKDAYS[weekday]!]);
  return {
    // With no offset, these are written out as they are, and so are times on Birmingham's clocks.
    start: `${starts.iso}T${from}`,
    end: to && `${starts.iso}T${to}`,
    timezone: TIME_ZONE,
    repeating: count > 1 ? { freq: ICalEventRepeatingFreq.WEEKLY, byDay, count } : null,
  };
}

function calendarFor(file: string, occasion: Occasion, { site, today }: Content): string {
  const { href, title, starts, ends, times, where, summary } = occasion;
  const dates = ends && `From ${starts.text} to ${ends.text}.`;
  const prodId = { company: site.name, product: 'Website', language: 'EN' };
  const calendar = ical({ prodId });
  calendar.timezone({ name: null, generator: () => ZONE_RULES });
  calendar.createEvent({
    ...timing(occasion),
    // The same id lets a changed file replace the entry that someone has already saved.
    id: `${file}@${new URL(site.url).hostname}`,
    stamp: `${today}T00:00:00Z`,
    summary: title,
    description: [summary, dates, times, `${site.name}: ${site.phone}`].filter(Boolean).join('\n'),
    location: where,
    url: site.url + href,
  });
  return `${calendar}\r\n`;
}

/** How to make each file, by its name in /documents. */
export function calendarFiles(content: Content): [string, () => string][] {
  const { classes, events } = content;
  const occasions = [
    ...classes.map((each): [string, Occasion] => [
      calendarFile('class', each.name),
      { ...each, href: each.course.href, title: `${each.course.label} class` },
    ]),
    ...comingEvents(events).map((each): [string, Occasion] => [
      calendarFile('event', each.file_name),
      { ...each, starts: each.date, times: each.time },
    ]),
  ];
  return occasions.map(([file, occasion]) => [file, () => calendarFor(file, occasion, content)]);
}
