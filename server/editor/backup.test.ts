import { execSync } from 'node:child_process';
import {
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { DAY } from '../support/time';
import { temporaryFolder } from '../test-support/fixture-site';
import { runOffice } from '../test-support/in-process';
import { ENQUIRY, postJson } from '../test-support/posts';
import { ended, JO, quickWebsite, startQuickSite, typeInto } from './test-support/publishing';

const ABOUT = 'pages/about.md';

/** Backs up, and makes that backup a month old. */
async function backUpLongAgo({ env }, backups) {
  await runOffice(env, ['nightly-backup', backups]);
  const [database, website] = readdirSync(backups).map((name) => join(backups, name));
  const [old, then] = [join(backups, 'website-2020-01-01-000000'), new Date(Date.now() - 31 * DAY)];
  rmSync(database);
  renameSync(website, old);
  utimesSync(old, then, then);
  return old;
}

test('the manual’s lines restore everything onto an empty machine', async () => {
  const [site, BACKUPS] = [await startQuickSite(), temporaryFolder()];
  await site.publish({ [ABOUT]: 'Published' });
  site.byHand({ 'news/a.md': 'By hand, and not yet recorded' });
  const waiting = typeInto(site.editor, { [ABOUT]: 'Typed', 'pictures/a.png': 'Uploaded' });
  const discarded = { base: null, next: site.editor.changes.keep(Buffer.from('Set aside')) };
  site.editor.changes.putAside({ ...waiting, files: { [ABOUT]: discarded } }, JO);
  await postJson(`${site.url}/contactform`, ENQUIRY);
  const [content, entries] = [site.content(), await site.editor.history.entries()];
  const [, NIGHT] = /website-([\d-]+)/.exec(await runOffice(site.env, ['nightly-backup', BACKUPS]));

  const machine = quickWebsite();
  rmSync(machine.env.CONTENT_DIR, { recursive: true });
  const [lines] = /mkdir -m 700 "\$DATA_DIR"[^`]*/.exec(readFileSync('docs/running.md', 'utf8'));
  execSync(`set -e\n${lines}`, { env: { ...process.env, ...machine.env, BACKUPS, NIGHT } });

  const restored = await startQuickSite({}, machine);
  const { history, changes, publisher } = restored.editor;
  expect([restored.content(), changes.all()]).toEqual([content, [waiting]]);
  expect((await history.entries()).slice(-entries.length)).toEqual(entries);
  const [{ files }] = changes.setAside.all();
  expect(String(changes.bytes(files[ABOUT].next))).toBe('Set aside');
  expect(restored.stored()).toHaveLength(1);
  await ended(publisher.publish(changes.all(), JO));
  expect(await restored.served('pictures/a.png')).toBe('Uploaded');
});

test('an old backup goes once a new one is checked, and the two share unchanged files', async () => {
  const [site, backups] = [await startQuickSite(), temporaryFolder()];
  const old = await backUpLongAgo(site, backups);
  const { ino } = statSync(join(old, 'content/site.md'));
  writeFileSync(join(old, 'content', ABOUT), 'Damaged');
  await runOffice(site.env, ['nightly-backup', backups]);
  const [, newest, ...others] = readdirSync(backups);
  expect([newest, others]).toEqual([expect.not.stringContaining('2020'), []]);
  expect(statSync(join(backups, newest, 'content/site.md')).ino).toBe(ino);
  expect(readFileSync(join(backups, newest, 'content', ABOUT), 'utf8')).toBe('About us\n');
});

test('neither a history begun afresh nor a damaged one ages out the good backups', async () => {
  const [site, backups] = [await startQuickSite(), temporaryFolder()];
  await site.publish({ [ABOUT]: 'Published' });
  await backUpLongAgo(site, backups);
  const afresh = await startQuickSite();
  expect(await runOffice(afresh.env, ['nightly-backup', backups])).toContain('Kept website-2020');

  const [{ files }] = await site.editor.history.entries();
  const blob = files[0].after.replace(/^../, '$&/');
  rmSync(join(site.dataDir, 'website/history.git/objects', blob));
  const elsewhere = temporaryFolder();
  await expect(runOffice(site.env, ['nightly-backup', elsewhere])).rejects.toThrow(
    /Backed up to .*submissions.*\nThe website was not backed up/,
  );
  expect(readdirSync(elsewhere)).toEqual([expect.stringMatching(/\.db$/)]);
});
