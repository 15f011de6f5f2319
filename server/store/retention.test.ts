import { receive } from '../enrolment/receive';
import { DAY, HOUR } from '../support/time';
import { health, onDisk, openStore, run, runOffice, startSite } from '../test-support/in-process';
import { enquiry, ENQUIRY, postJson } from '../test-support/posts';
import { until } from '../test-support/until';
import { clearTraces, purgeUnlessInDoubt } from './retention';

const YEAR = 365 * DAY;
const realNow = Date.now;
const setClock = (ahead: number) =>
  jest.spyOn(Date, 'now').mockImplementation(() => realNow() + ahead);
const people = (count: number, name = 'Person') =>
  Array.from({ length: count }, (_, index) => enquiry({ fname: `${name} ${index}` }));

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

test('a form that comes of age while the server runs is deleted within the hour', async () => {
  jest.useFakeTimers({
    doNotFake: [
      'setTimeout',
      'clearTimeout',
      'setImmediate',
      'nextTick',
      'queueMicrotask',
      'performance',
      'hrtime',
    ],
  });
  const { store, stored, log } = await startSite({ RETENTION_DAYS: '1' });
  receive(store, [enquiry()], Date.now() - DAY + HOUR / 2);
  jest.advanceTimersByTime(HOUR);
  await until(() => stored().length === 0);
  expect(log).toContain('Deleted 1 form older than 1 day.');
});

test('purged forms leave no trace in the file', async () => {
  const { db, store, dataDir } = await openStore();
  receive(store, people(20, 'Gone'), Date.now() - 2 * YEAR);
  receive(store, people(80));
  // SQLite's own wiping misses a few copies in a thousand, by chance. Here it misses them all.
  db.pragma('secure_delete = OFF');
  expect(purgeUnlessInDoubt(store, 365)).toBe(20);
  await clearTraces(store);
  expect(onDisk(dataDir)).not.toMatch(/gone/i);
});

test('a start with the clock years ahead deletes nothing, and all is well once it is put right', async () => {
  const first = await startSite();
  await postJson(`${first.url}/contactform`, ENQUIRY);
  await first.close();
  const env = { DATA_DIR: first.dataDir };

  setClock(3 * YEAR);
  for (let start = 0; start < 2; start++) {
    const { url, log, stored, close } = await startSite(env);
    expect(stored()).toHaveLength(1);
    expect((await health(url)).status).toBe('purge-held');
    expect(log.join()).toContain('the clock has jumped');
    expect(await run(first.dataDir, 'list')).toContain('ALARM: Deleting old forms is on hold');
    await close();
  }
  setClock(0);
  expect((await health((await startSite(env)).url)).names).toEqual(['mail-off']);
});

test.each([
  ['in 1970', -realNow() + HOUR],
  ['two years behind', -2 * YEAR],
])('a form taken with the clock %s is kept, and can be dated again', async (_name, wrong) => {
  const { url, store, dataDir, close } = await startSite();
  receive(store, people(20));
  setClock(wrong);
  const { reference } = (await postJson(`${url}/contactform`, ENQUIRY)).body;
  await close();
  setClock(0);

  const later = await startSite({ DATA_DIR: dataDir });
  expect((await health(later.url)).status).toBe('purge-held');
  await run(dataDir, 'redate', reference);
  expect((await health(later.url)).names).toEqual(['mail-off']);
  expect(purgeUnlessInDoubt(store, 365)).toBe(0);
  expect(later.stored()).toHaveLength(21);
});

test('an unusual share waits until someone has seen the forms and said yes', async () => {
  const { store, dataDir } = await openStore();
  receive(store, people(5, 'Older'), Date.now() - 2 * DAY);
  receive(store, [enquiry()]);
  const env = { DATA_DIR: dataDir, RETENTION_DAYS: '1' };
  const { url, stored } = await startSite(env);
  await expect(run(dataDir, 'status')).rejects.toThrow('over a quarter');
  await expect(run(dataDir, 'purge')).rejects.toThrow(/Older 4 Khan.*add --yes/s);
  await expect(runOffice(env, ['purge'], async () => false)).rejects.toThrow('Nothing was deleted');
  expect(stored()).toHaveLength(6);

  expect(await run(dataDir, 'purge', '--yes')).toBe('Deleted 5 forms.');
  expect(stored()).toMatchObject([{ answers: ENQUIRY }]);
  expect((await health(url)).names).toEqual(['mail-off']);
  expect(onDisk(dataDir)).not.toContain('Older');
});

test('traces that are left raise an alarm, and the next start clears them', async () => {
  const { store, dataDir } = await openStore();
  receive(store, [enquiry()]);
  store.delete([...store.submissions.all()]);
  setClock(HOUR);
  await expect(run(dataDir, 'status')).rejects.toThrow('Traces of deleted forms');
  expect((await health((await startSite({ DATA_DIR: dataDir })).url)).names).toEqual(['mail-off']);
  expect(onDisk(dataDir)).not.toContain(ENQUIRY.email);
});
