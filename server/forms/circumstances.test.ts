import { fixtureManifest } from '../test-support/fixture-site';
import { circumstancesOf } from './circumstances';

const aClass = (name, changes = {}) => ({
  name,
  course: 'A+',
  label: 'Monday',
  until: '2030-07-01',
  full: false,
  ...changes,
});
const site = { ...fixtureManifest(), classes: [aClass('open'), aClass('full', { full: true })] };
site.forms.closed = [
  ['2030-01-01', '2030-01-03'],
  ['2030-08-01', '2030-08-04'],
];

test.each([
  ['open', 'A+', '2030-07-01T22:59Z', undefined],
  ['open', 'A+', '2030-07-01T23:00Z', 'closed'],
  ['full', 'A+', '2030-06-01T12:00Z', 'full'],
  ['open', 'Security+', '2030-06-01T12:00Z', 'other course'],
  ['gone', 'A+', '2030-06-01T12:00Z', 'unknown'],
])('the class "%s" for %s at %s is flagged as %s', (name, coursename, moment, flag) => {
  expect(circumstancesOf({ class: name, coursename }, site, Date.parse(moment)).classFlag).toBe(
    flag,
  );
});

test.each([
  ['2029-12-31T23:59Z', undefined],
  ['2030-01-01T00:00Z', '2030-01-04T00:00Z'],
  ['2030-07-31T22:59Z', undefined],
  ['2030-07-31T23:00Z', '2030-08-04T23:00Z'],
  ['2030-08-04T23:00Z', undefined],
])('the deadline of a form sent at %s counts from %s', (moment, from) => {
  expect(circumstancesOf({}, site, Date.parse(moment)).countsFrom).toBe(from && Date.parse(from));
});
