/**
 * What the second release stored must open whole: content 2, database 7 and website store 1.
 * That release's own code wrote the fixtures, so they are never edited.
 */
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readContent } from '@/lib/content/load';
import { RELEASE_2 } from '@/lib/content/test-support/release';
import * as steps from './enrolment/steps';
import { undoStep } from './enrolment/take-step';
import { databasePath, verify } from './store/database';
import { loadDriver } from './store/driver';
import { fixtureManifest, temporaryFolder, writeFixtureSite } from './test-support/fixture-site';
import { openStore, run, startSite } from './test-support/in-process';
import { signIn } from './test-support/office';

const FIXTURES = 'server/test-support/release-2';
const fixture = (name) => readFileSync(join(FIXTURES, name), 'utf8');

function unpack() {
  const root = temporaryFolder();
  execFileSync('tar', ['-xzf', join(FIXTURES, 'stored.tar.gz'), '-C', root]);
  cpSync(RELEASE_2, join(root, 'content'), { recursive: true });
  return { root, DATA_DIR: join(root, 'data'), CONTENT_DIR: join(root, 'content') };
}

async function exported(dataDir, name) {
  const file = join(temporaryFolder(), name);
  await run(dataDir, 'export', '--output', file);
  return readFileSync(file, 'utf8');
}

async function openOffice(outDir?) {
  const { DATA_DIR, CONTENT_DIR } = unpack();
  const site = await startSite({ DATA_DIR, CONTENT_DIR, RETENTION_DAYS: '36500' }, outDir);
  return { ...site, office: await signIn(site) };
}

test('its content has no problems', async () => {
  expect((await readContent(RELEASE_2)).problems).toEqual([]);
});

test('its database gives the same exports', async () => {
  const { DATA_DIR } = unpack();
  expect(await exported(DATA_DIR, 'export.json')).toBe(fixture('export.json'));
  // A column that was added since comes after those of the release.
  const released = fixture('export.csv').split('\r\n');
  const rows = (await exported(DATA_DIR, 'export.csv')).split('\r\n');
  expect(rows.map((row, index) => row.slice(0, released[index].length))).toEqual(released);
  await verify(databasePath(DATA_DIR));
});

test('its backup of the database can be restored', async () => {
  const dataDir = temporaryFolder();
  copyFileSync(join(unpack().root, 'backup.db'), databasePath(dataDir));
  expect(await exported(dataDir, 'export.json')).toBe(fixture('export.json'));
});

test('its staff, letters, payments and history are in the office', async () => {
  const { office } = await openOffice();
  expect((await office.get('/office/staff')).html).toMatch(/Eddie Specimen.*Jo Example.*Sam/s);
  const { html } = await office.get('/office/forms/A-1551-9321');
  for (const words of [
    'Their place is confirmed',
    'Recorded £20 paid by bank transfer',
    'Another example letter.',
  ]) {
    expect(html).toContain(words);
  }
});

test('its report has the same figures', async () => {
  const site = fixtureManifest();
  site.forms.options = (await readContent(RELEASE_2)).content!.forms.options;
  const { office } = await openOffice(writeFixtureSite({}, site));
  const { html } = await office.get('/office/report/download?from=2026-01-01&to=2026-12-25');
  expect(html).toBe(fixture('report.csv'));
});

test('a class that had already left its website is back in the office, with its people', async () => {
  const { office, store } = await openOffice();
  expect(store.submissions.find('A-1551-9321')).toMatchObject({
    told: { label: expect.stringContaining('4 January 2027') },
    class: { starts: '2027-01-04', course: 'A+', unlisted: 'removed' },
  });
  expect((await office.get('/office/classes/example-1')).html).toContain('A-1551-9321');
});

test('a step that it recorded can be undone', async () => {
  const { office, store } = await openOffice();
  const { id, reference, version } = store.submissions.find('A-0366-8061')!;
  const [move] = store.history.of(id);
  await office.post(`/office/forms/${reference}/undo`, {
    version: `${version}`,
    entry: `${move.id}`,
  });
  expect(store.submissions.find(reference)!.answers).toMatchObject({
    coursename: 'Network+',
    class: 'example-3',
  });
  expect(store.submissions.find(reference)!.told!.label).toContain('16 January 2027');
});

test('its waivers outlast the waiting list, and can still be undone', async () => {
  const { store } = await openOffice();
  const { id, reference } = [...store.submissions.all()].find(({ stage }) => stage === 'waived');
  const act = { reference, who: 'Jo' };
  const waiver = store.history.of(id).find(({ what }) => what === 'Waived the deposit');
  const later = [steps.move(store, act, 'wait'), steps.reopen(store, act)];
  expect(store.submissions.find(reference).stage).toBe('waived');
  for (const entry of [...later.reverse(), waiver.id]) undoStep(store, act, entry);
  expect(store.submissions.find(reference)).toMatchObject({ stage: 'contacted', isWaived: false });
});

test('a name that it stored is found in plain letters', async () => {
  const { DATA_DIR } = unpack();
  const old = new (await loadDriver())(databasePath(DATA_DIR));
  old.exec("UPDATE submissions SET answers = json_set(answers, '$.sname', 'Yıldız') WHERE id = 1");
  old.close();
  expect((await openStore(DATA_DIR)).store.lists.page({ text: 'yildiz' }).total).toBe(1);
});

test('its website history and unpublished changes are in the editor', async () => {
  const { office } = await openOffice();
  expect((await office.get('/office/website/history')).html).toMatch(
    /Social Media.*Eddie Specimen.*Changed by hand.*A\+.*Jo Example.*history began/s,
  );
  expect((await office.get('/office/website/waiting')).html).toMatch(/Web Analytics.*Mobile/s);
  const draft = await office.get('/office/website/training/mobile.md');
  expect(draft.html).toMatch(/value="£?15"/);
  expect(draft.html).toContain('room-43a10e.jpg');
  const conflict = await office.get('/office/website/training/web-analytics.md');
  for (const words of ['Jo Example', 'Sam Sample', '40', '45']) {
    expect(conflict.html).toContain(words);
  }
});
