import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { receive } from '../enrolment/receive';
import { DAY } from '../support/time';
import { temporaryFolder } from '../test-support/fixture-site';
import { closeAfterTest, openStore, run, startSite } from '../test-support/in-process';
import { ENQUIRY, postJson } from '../test-support/posts';
import { startSmtp } from '../test-support/smtp-server';
import { databasePath, openDatabase, verify } from './database';
import { driverName } from './driver';
import { migrate, MIGRATIONS } from './migrations';

const POST = { form: 'enquiry', answers: ENQUIRY, spam: false } as const;
const mode = (path: string) => statSync(path).mode & 0o777;

test('only its owner can read the database, even a restored one', async () => {
  const dataDir = join(temporaryFolder(), 'data');
  (await openDatabase(dataDir)).close();
  chmodSync(databasePath(dataDir), 0o644);
  receive((await openStore(dataDir)).store, [POST]);
  expect(mode(dataDir)).toBe(0o700);
  expect(readdirSync(dataDir).map((name) => mode(join(dataDir, name)))).toEqual([
    0o600, 0o600, 0o600,
  ]);
});

test('the driver is chosen by N-API, which is 9 on Node 22.12 and 10 from 22.14', () => {
  expect(['9', '10'].map(driverName)).toEqual(['better-sqlite3-node20', 'better-sqlite3']);
});

test('a database written by release 1.0.0 opens whole, and its waiting mail goes', async () => {
  const dataDir = temporaryFolder();
  copyFileSync('server/test-support/release-1/submissions.db', databasePath(dataDir));
  const before = JSON.parse(readFileSync('server/test-support/release-1/export.json', 'utf8'));
  const file = join(temporaryFolder(), 'export.json');
  await run(dataDir, 'export', '--output', file);
  const stageOf = ({ done, form }) =>
    !done ? 'new' : form === 'enquiry' ? 'answered' : 'contacted';
  const added = { owner: null, paid: 0, source: 'website' };
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(
    before.map((old) => ({ ...old, stage: stageOf(old), ...added })),
  );
  await verify(databasePath(dataDir));

  const { store } = await openStore(dataDir);
  expect(store.lists.page({ text: 'sian' }).records).toMatchObject([
    { answers: { fname: 'Siân' } },
  ]);
  const mail = [...store.submissions.all()].map(({ id, answers }) =>
    [
      answers.fname,
      ...['office', 'sender'].map((to) => store.outbox.latest(id, to)?.state ?? 'none'),
    ].join(' '),
  );
  expect(mail).toEqual([
    'Amina sent sent',
    'Siân sent sent',
    'Robot none none',
    'Mistyped sent refused',
    'Client1 sent sent',
    'Client2 sent sent',
    'Client3 sent sent',
    'Client4 sent capped',
    'أمينة waiting waiting',
  ]);

  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  const { url, stored } = await startSite({
    DATA_DIR: dataDir,
    SMTP_URL: smtp.url,
    RETENTION_DAYS: '99999',
  });
  expect((await smtp.waitForMails(1))[0].subject).toContain(before.at(-1).reference);
  expect((await postJson(`${url}/contactform`, { ...ENQUIRY, fname: 'New' })).status).toBe(201);
  expect(stored()).toHaveLength(before.length + 1);
});

test('every open syncs each commit to the disk', async () => {
  const { db } = await openStore((await openStore()).dataDir);
  expect(db.pragma('synchronous', { simple: true })).toBe(2);
});

test('a database from a newer release is refused, untouched', async () => {
  const { db, dataDir } = await openStore();
  db.pragma('journal_mode = DELETE');
  db.pragma('user_version = 99');
  db.close();
  const before = readFileSync(databasePath(dataDir));
  await expect(openDatabase(dataDir)).rejects.toThrow('newer release');
  expect(readFileSync(databasePath(dataDir)).equals(before)).toBe(true);
  expect(readdirSync(dataDir)).toEqual(['submissions.db']);
});

test('a file that is not a database is named, and kept', async () => {
  const dataDir = temporaryFolder();
  writeFileSync(databasePath(dataDir), 'name,phone\n');
  await expect(openDatabase(dataDir)).rejects.toThrow(/submissions\.db.*restore a backup/);
  expect(readFileSync(databasePath(dataDir), 'utf8')).toBe('name,phone\n');
});

test('migrations keep the records, and apply wholly or not at all', async () => {
  const { db, store } = await openStore();
  receive(store, [POST]);
  const next = [...MIGRATIONS, 'ALTER TABLE submissions ADD COLUMN note TEXT'];
  expect(() => migrate(db, [...next, 'NONSENSE'])).toThrow('syntax error');
  migrate(db, next);
  migrate(db, next);
  expect(db.prepare('SELECT email, note FROM submissions').all()).toEqual([
    { email: ENQUIRY.email, note: null },
  ]);
});

test('the same answers are a repeat for a day, and then a new form', async () => {
  const { store } = await openStore();
  const [first, second, third] = [DAY, 2 * DAY - 1, 2 * DAY].map(
    (at) => receive(store, [POST], at)[0],
  );
  expect(second).toEqual({ reference: first.reference, repeat: true });
  expect(third.repeat).toBe(false);
});

test('no two forms share a reference, even when chance gives the same one', async () => {
  const { db, store } = await openStore();
  // Among 40,000 references, about eight clash.
  const posts = Array.from({ length: 40_000 }, (_, index) => ({
    ...POST,
    answers: { text: String(index) },
    spam: true,
  }));
  expect(new Set(receive(store, posts).map(({ reference }) => reference)).size).toBe(posts.length);
  expect(db.prepare('SELECT count(*) FROM submissions').pluck().get()).toBe(posts.length);
});
