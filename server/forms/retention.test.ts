import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openStore } from '../test-support/in-process';
import { ENQUIRY } from '../test-support/posts';
import { DAY, HOUR } from '../support/time';
import { keepPurging } from './retention';

afterEach(() => jest.useRealTimers());

test('a form that comes of age while the server runs leaves the disk within the hour', async () => {
  const { db, store, dataDir } = await openStore();
  const onDisk = () =>
    readdirSync(dataDir)
      .map((name) => readFileSync(join(dataDir, name)))
      .join();
  jest.useFakeTimers();
  store.add([{ form: 'enquiry', answers: ENQUIRY, spam: false }], Date.now() - DAY + HOUR / 2);
  const log = jest.fn();
  const stop = keepPurging(db, () => 1, log);
  expect(onDisk()).toContain(ENQUIRY.email);

  jest.advanceTimersByTime(HOUR);
  stop();
  expect(onDisk()).not.toContain(ENQUIRY.email);
  expect(log.mock.calls).toEqual([['Deleted 1 form older than 1 day.']]);
});
