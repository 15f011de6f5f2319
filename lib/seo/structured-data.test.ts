import { contentWith, page } from '@/lib/content/test-support/folder';
import { listPlaces } from '@/lib/model/places';
import { structuredData } from './structured-data';

async function eventData(fields) {
  const event = page('Words.', { title: 'Open day', date: '1 June 2030', ...fields });
  const content = await contentWith({ 'events/open.md': event });
  const place = listPlaces(content).find(({ kind }) => kind === 'article');
  return structuredData(place, content).find((thing) => thing['@type'] === 'Event');
}

test.each([
  ['1 June 2030', '10am to 1pm', '2030-06-01T10:00:00+01:00', '2030-06-01T13:00:00+01:00'],
  ['5 January 2030', 'Saturday, 6.30pm', '2030-01-05T18:30:00+00:00', undefined],
  ['31 March 2030', '10am', '2030-03-31T10:00:00+01:00', undefined],
  ['27 October 2030', '10am', '2030-10-27T10:00:00+00:00', undefined],
  ['1 June 2030', 'After lunch', '2030-06-01', undefined],
  ['1 June 2030', 'Mondays, 10am', '2030-06-01', undefined],
  ['1 June 2030', null, '2030-06-01', undefined],
])('an event on %s at %j starts at %s', async (date, time, start, end) => {
  const { startDate, endDate } = await eventData({ date, time });
  expect([startDate, endDate]).toEqual([start, end]);
});

test.each([
  ['The Hall, 2 Example Road, Birmingham', 'The Hall, 2 Example Road, Birmingham'],
  ['Online, by video call', undefined],
])('an event held at %j has the address %j', async (where, address) => {
  const { location } = await eventData({ where });
  expect(location).toEqual({ '@type': 'Place', name: where, address });
});

test('an event that does not say where it is held is given no place', async () => {
  expect((await eventData({})).location).toBeUndefined();
});
