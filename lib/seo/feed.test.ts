import { contentWith, page } from '@/lib/content/test-support/folder';
import { atomFeed } from './feed';

const NEWS = { 'news/term.md': page('Words.', { title: 'New term', date: '1 May 2030' }) };
const EVENT = { 'events/open.md': page('Words.', { title: 'Open day', date: '30 June 2030' }) };

afterEach(() => jest.useRealTimers());

async function feedOn(day, files) {
  jest.useFakeTimers({
    now: new Date(`${day}T12:00Z`),
    doNotFake: ['nextTick', 'setImmediate', 'setTimeout', 'queueMicrotask'],
  });
  return atomFeed(await contentWith(files));
}

/** The feed's own date comes first, and then each entry's. */
const datesIn = (feed) => feed.match(/(?<=<updated>)[\d-]+/g);

test.each([
  ['nothing', {}],
  ['news', NEWS],
  ['a coming event', EVENT],
  ['both', { ...NEWS, ...EVENT }],
])('a feed of %s is the same on the next day', async (_, files) => {
  const first = await feedOn('2030-06-01', files);
  expect(await feedOn('2030-06-02', files)).toBe(first);
});

test.each([
  ['2030-03-31', 'is empty', ['1970-01-01']],
  ['2030-04-01', 'gains the event', ['2030-04-01', '2030-04-01']],
  ['2030-05-01', 'gains the news', ['2030-05-01', '2030-04-01', '2030-05-01']],
  ['2030-06-30', 'still has both', ['2030-05-01', '2030-04-01', '2030-05-01']],
  ['2030-07-01', 'loses the event', ['2030-07-01', '2030-05-01']],
])('on %s the feed %s, and is dated by its latest change', async (day, _, dates) => {
  expect(datesIn(await feedOn(day, { ...NEWS, ...EVENT }))).toEqual(dates);
});
