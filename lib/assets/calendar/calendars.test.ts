import ICAL from 'ical.js';
import { contentWith, course, markdown, page } from '@/lib/content/test-support/folder';
import { calendarFiles } from './calendars';
import { readTimes } from '@/lib/model/times';

test.each([
  ['10am to 1pm', '10:00', '13:00', []],
  ['10 - 1pm', '10:00', '13:00', []],
  ['6–8.30 p.m.', '18:00', '20:30', []],
  ['9:30am until noon', '09:30', '12:00', []],
  ['18:00-20:00', '18:00', '20:00', []],
  ['10:00 to 1:00', '10:00', '13:00', []],
  ['7pm', '19:00', undefined, []],
  ['Mondays and Thurs, 10:00 to 12:30', '10:00', '12:30', [1, 4]],
  ['Every Monday to Wednesday from 2pm to 4pm', '14:00', '16:00', [1, 2, 3]],
])('%s', (typed, from, to, weekdays) => expect(readTimes(typed)).toEqual({ from, to, weekdays }));

test.each([
  'Evenings',
  '2 to 4',
  '6:30',
  '25:00',
  '1pm to 10am',
  'Mondays 10am, Fridays 2pm',
  'Every other Monday, 6pm',
  '',
])('"%s" is left as free text', (typed) => expect(readTimes(typed)).toBeUndefined());

/** As a calendar program would read it. */
async function entryFor(files) {
  const [[, make]] = calendarFiles(await contentWith({ 'training/email.md': course(), ...files }));
  const calendar = new ICAL.Component(ICAL.parse(make()));
  return new ICAL.Event(calendar.getFirstSubcomponent('vevent'));
}

function moments(event) {
  const each = event.iterator();
  const found = [];
  for (let next; (next = each.next());) found.push(next.toJSDate().toISOString());
  return found;
}

test('a weekly class stays at its hour when the clocks change', async () => {
  const fields = {
    course: 'Email',
    starts: '23 March 2099',
    ends: '1 April 2099',
    times: 'Mondays and Wednesdays, 10am to 1pm',
  };
  const event = await entryFor({ 'classes/a.md': markdown(fields) });
  expect(moments(event)).toEqual([
    '2099-03-23T10:00:00.000Z',
    '2099-03-25T10:00:00.000Z',
    '2099-03-30T09:00:00.000Z',
    '2099-04-01T09:00:00.000Z',
  ]);
  expect(event.duration.hours).toBe(3);
});

test.each([
  ['24 October 2099', '2099-10-24T17:00:00.000Z'],
  ['25 October 2099', '2099-10-25T18:00:00.000Z'],
])('an event at 6pm on %s', async (date, moment) => {
  const title = 'Tea, cake; and \\ more';
  const event = await entryFor({
    'events/a.md': page('Words.', { title, date, time: '6pm to 8pm' }),
  });
  expect([moments(event), event.summary]).toEqual([[moment], title]);
});

test('free text makes an all-day entry, with the times in its description', async () => {
  const event = await entryFor({
    'classes/a.md': markdown({ course: 'Email', starts: '1 July 2099', times: 'Most evenings' }),
  });
  expect([String(event.startDate), String(event.endDate)]).toEqual(['2099-07-01', '2099-07-02']);
  expect(event.description).toContain('Most evenings');
});

test('a calendar has each session at its own hours, less the days off, at our street address', async () => {
  const fields = {
    course: 'Email',
    starts: '5 January 2099',
    ends: '14 January 2099',
    times: 'Mondays 10am to 1pm and Wednesdays 2pm to 4pm',
    no_class_on: '12 January 2099',
    where: 'Room 2',
  };
  const content = await contentWith({
    'training/email.md': course(),
    'classes/a.md': markdown(fields),
  });
  const calendar = new ICAL.Component(ICAL.parse(calendarFiles(content)[0][1]()));
  const event = new ICAL.Event(calendar.getFirstSubcomponent('vevent'));
  const each = event.iterator();
  const starts = [];
  for (let next; (next = each.next());)
    starts.push(String(event.getOccurrenceDetails(next).startDate));
  expect(starts).toEqual(['2099-01-05T10:00:00', '2099-01-07T14:00:00', '2099-01-14T14:00:00']);
  expect(event.location).toBe(['Room 2', ...content.site.address].join(', '));
});

test('a cancelled class replaces the entry that someone has saved', async () => {
  const fields = { course: 'Email', starts: '1 July 2099' };
  const before = await entryFor({ 'classes/a.md': markdown(fields) });
  await new Promise((resolve) => setTimeout(resolve, 1100));
  const after = await entryFor({ 'classes/a.md': markdown({ ...fields, cancelled: 'yes' }) });
  expect(after.uid).toBe(before.uid);
  expect(after.sequence).toBeGreaterThan(before.sequence);
  expect(after.component.getFirstPropertyValue('status')).toBe('CANCELLED');
});
