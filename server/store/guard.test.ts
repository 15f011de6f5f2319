/** The data folder, treated carelessly. */
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { receive } from '../enrolment/receive';
import { DAY } from '../support/time';
import { temporaryFolder, writeFixtureSite } from '../test-support/fixture-site';
import { health, openStore, run, startSite } from '../test-support/in-process';
import { APPLICATION, enquiry, ENQUIRY, postJson } from '../test-support/posts';
import { runCommand } from '../test-support/server-process';
import { databasePath } from './database';

const PAGE = 4096;

test('a second server on the same folder stops before it changes anything', async () => {
  const { url, store, stored, dataDir } = await startSite();
  receive(store, [enquiry()], Date.now() - 2 * DAY);
  const env = { OUT_DIR: writeFixtureSite(), DATA_DIR: dataDir, PORT: '0', RETENTION_DAYS: '1' };
  expect(await runCommand(['serve'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Another server is already using'),
  });
  expect(stored()).toHaveLength(1);
  expect((await postJson(`${url}/enrolnow`, APPLICATION)).status).toBe(201);
});

test.each([
  ['the folder is deleted', 'data-moved', (dir) => rmSync(dir, { recursive: true })],
  ['its log is deleted', 'data-moved', (dir) => rmSync(`${databasePath(dir)}-wal`)],
  [
    'the folder is replaced',
    'data-moved',
    (dir, backup) => {
      renameSync(dir, `${dir}-old`);
      mkdirSync(dir);
      copyFileSync(backup, databasePath(dir));
    },
  ],
  [
    'a backup is copied over it',
    'database-damaged',
    (dir, backup) => copyFileSync(backup, databasePath(dir)),
  ],
  ['the file is emptied', 'database-damaged', (dir) => truncateSync(databasePath(dir))],
])('when %s, nobody is thanked and the alarm is %s', async (_name, alarm, spoil) => {
  const { url, dataDir, log } = await startSite();
  const backup = join(temporaryFolder(), 'backup.db');
  await run(dataDir, 'backup', backup);
  spoil(dataDir, backup);
  expect((await postJson(`${url}/contactform`, ENQUIRY)).status).toBe(503);
  expect(log.at(-1)).toMatch(/^ALARM: .*turned away/);
  expect(await health(url)).toMatchObject({
    code: 503,
    status: 'cannot-store',
    names: [alarm, 'mail-off'],
  });
  expect((await fetch(url)).status).toBe(200);
});

test('a folder that is put back takes forms again', async () => {
  const { url, dataDir, stored, log } = await startSite();
  renameSync(dataDir, `${dataDir}-old`);
  expect((await postJson(`${url}/contactform`, ENQUIRY)).status).toBe(503);
  renameSync(`${dataDir}-old`, dataDir);
  expect((await postJson(`${url}/contactform`, ENQUIRY)).status).toBe(201);
  expect([(await health(url)).code, stored().length]).toEqual([200, 1]);
  expect(log.at(-1)).toContain('has cleared');
});

test('while another program holds the lock, a post waits and pages do not', async () => {
  const { url, db } = await startSite();
  db.exec('BEGIN IMMEDIATE');
  const settled = jest.fn((reply) => reply);
  const post = postJson(`${url}/contactform`, ENQUIRY).then(settled);
  for (let page = 0; page < 20; page++) expect((await fetch(url)).status).toBe(200);
  expect((await health(url)).code).toBe(200);
  expect(settled).not.toHaveBeenCalled();
  db.exec('COMMIT');
  expect((await post).status).toBe(201);
});

describe('damage and backups', () => {
  /** A stopped server's folder, and a folder with one good backup that is old enough to delete. */
  async function withOldBackup() {
    const { db, store, dataDir } = await openStore();
    receive(store, [enquiry({ text: `${'x'.repeat(4900)}THE END` })]);
    db.close();
    const backups = temporaryFolder();
    const old = join(backups, 'submissions-old.db');
    await run(dataDir, 'backup', old);
    const then = new Date(Date.now() - 31 * DAY);
    utimesSync(old, then, then);
    return { dataDir, path: databasePath(dataDir), backups, old };
  }

  test('an old backup goes once a new one is verified, and a missed night is noticed', async () => {
    const { dataDir, backups } = await withOldBackup();
    await run(dataDir, 'nightly-backup', backups);
    expect(readdirSync(backups)).toEqual([expect.stringMatching(/^submissions-[\d-]{17}\.db$/)]);
    expect(await run(dataDir, 'status')).toContain('no alarms');
    (await openStore(dataDir)).store.facts.set('backed-up-at', Date.now() - 3 * DAY);
    await expect(run(dataDir, 'status')).rejects.toThrow('nightly backup is not working');
  });

  test.each(['Amina', 'THE END'])(
    'zeroing the page that holds "%s" is named as damage',
    async (text) => {
      const { dataDir, path, backups } = await withOldBackup();
      const bytes = readFileSync(path);
      const start = Math.floor(bytes.indexOf(text) / PAGE) * PAGE;
      writeFileSync(path, bytes.fill(0, start, start + PAGE));

      for (const args of [['list'], ['status'], ['nightly-backup', backups]]) {
        await expect(run(dataDir, ...args)).rejects.toThrow(/is damaged.*restore a backup/);
      }
      expect(readdirSync(backups)).toEqual(['submissions-old.db']);
      const { url, log } = await startSite({ DATA_DIR: dataDir });
      expect(log.join()).toContain('ALARM: The database is damaged');
      expect((await postJson(`${url}/enrolnow`, APPLICATION)).status).toBe(503);
      expect((await fetch(url)).status).toBe(200);
    },
  );

  test('a page that is zeroed while the server runs shows at the next health check', async () => {
    const { dataDir, path } = await withOldBackup();
    const { url } = await startSite({ DATA_DIR: dataDir });
    writeFileSync(path, readFileSync(path).fill(0, PAGE, 2 * PAGE), { flag: 'r+' });
    expect(await health(url)).toMatchObject({ code: 503, names: ['database-damaged', 'mail-off'] });
  });

  test('a file cut to nothing is not taken for a new database', async () => {
    const { dataDir, path, backups } = await withOldBackup();
    truncateSync(path);
    writeFileSync(`${path}-wal`, 'The newest forms');
    await expect(startSite({ DATA_DIR: dataDir })).rejects.toThrow(/is damaged.*restore a backup/);
    await expect(run(dataDir, 'nightly-backup', backups)).rejects.toThrow('is damaged');
    expect([statSync(path).size, existsSync(`${path}-wal`)]).toEqual([0, true]);
  });

  test('backups of a new, empty database do not age out the good ones', async () => {
    const { backups, old } = await withOldBackup();
    const { dataDir } = await openStore();
    expect(await run(dataDir, 'nightly-backup', backups)).toContain('Kept submissions-old.db');
    expect(existsSync(old)).toBe(true);
  });
});
