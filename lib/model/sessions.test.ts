import fc from 'fast-check';
import { addDays } from './dates';
import { daysBetween, timetableOf, weekdayOf, withStreet } from './sessions';

// 5 January 2099 is a Monday.
const sessionsOf = (starts, times, more = {}) =>
  timetableOf({ starts: `2099-01-0${starts}`, ends: '2099-01-21', times, ...more });
const inShort = ({ sessions }) =>
  sessions.map(({ day, from, to }) => `${+day.slice(8)} ${from}-${to}`);

test.each([
  [6, 'Tue/Thu 10am-12pm', [6, 8, 13, 15, 20], '10:00-12:00'],
  [6, 'Tuesdays: 10am – 1pm', [6, 13, 20], '10:00-13:00'],
  [5, 'Mon-Fri 9.30-3.30', [5, 6, 7, 8, 9, 12, 13, 14, 15, 16, 19, 20, 21], '09:30-15:30'],
  [6, 'alternate Tuesdays, 10am to 1pm', [6, 20], '10:00-13:00'],
])('from the %dth, "%s"', (starts, times, days, hours) => {
  const timetable = sessionsOf(starts, times);
  expect(inShort(timetable)).toEqual(days.map((day) => `${day} ${hours}`));
  expect(timetable.caution).toBeUndefined();
});

test('each day can have its own hours', () => {
  const timetable = sessionsOf(5, 'Mondays 10am to 1pm and Wednesdays 2pm to 4pm');
  expect(inShort(timetable).slice(0, 3)).toEqual([
    '5 10:00-13:00',
    '7 14:00-16:00',
    '12 10:00-13:00',
  ]);
});

test.each([
  ['Mondays 6-8pm (not half term)', 'No class on'],
  ['Most evenings', 'Write them like'],
  ['Fridays, 10am to 1pm', 'starts on a Monday'],
  [undefined, 'no times'],
])('"%s" lists nothing, and says what to write', (times, advice) => {
  expect(sessionsOf(5, times)).toEqual({ sessions: [], caution: expect.stringContaining(advice) });
});

test('half term is left out once its dates are given', () => {
  const noClassOn = [['2099-01-12', '2099-01-16']];
  const timetable = sessionsOf(5, 'Mondays 6-8pm (not half term)', { noClassOn });
  expect(inShort(timetable)).toEqual(['5 18:00-20:00', '19 18:00-20:00']);
});

test('the sessions are exactly the named weekdays between the dates, less the days off', () => {
  const names = ['Sundays', 'Mon', 'Tues', 'Wednesday', 'Thurs', 'Fridays', 'Sat'];
  const days = fc.nat(200);
  fc.assert(
    fc.property(
      days,
      days,
      days,
      fc.nat(20),
      fc.uniqueArray(fc.nat(6)),
      fc.constantFrom(', ', '/', ' and ', ' & '),
      (start, length, off, offLength, others, joiner) => {
        const day = (count) => addDays('2099-01-01', start + count).iso;
        const weekdays = [...new Set([weekdayOf(day(0)), ...others])];
        const [from, to] = [day(off + 1), day(off + 1 + offLength)];
        const { sessions } = timetableOf({
          starts: day(0),
          ends: day(length),
          times: `${weekdays.map((each) => names[each]).join(joiner)} 10am to 1pm`,
          noClassOn: [[from, to]],
        });
        expect(sessions.map((session) => session.day)).toEqual(
          daysBetween(day(0), day(length)).filter(
            (each) => weekdays.includes(weekdayOf(each)) && (each < from || each > to),
          ),
        );
      },
    ),
    { seed: 1 },
  );
});

test.each([
  [undefined, '1 Our Road'],
  ['Room 2, first floor', 'Room 2, first floor, 1 Our Road'],
  ['Online', 'Online'],
  ['Aston Library, Room 2', 'Aston Library, Room 2'],
])('the street is added to %s only if it is ours', (where, whole) =>
  expect(withStreet(where, { name: 'Us', address: ['1 Our Road'] })).toBe(whole),
);
