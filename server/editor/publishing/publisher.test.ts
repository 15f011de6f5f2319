import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@/server/test-support/fixture-site';
import { holdLock } from '@/server/test-support/hold-lock';
import { closeAfterTest } from '@/server/test-support/in-process';
import { until } from '@/server/test-support/until';
import {
  CONTENT,
  ended,
  JO,
  readFiles,
  startQuickSite,
  typeInto,
  writeFiles,
} from '../test-support/publishing';

const [ABOUT, MOBILE] = ['pages/about.md', 'training/mobile.md'];

function setEnvironment(values) {
  const before = { ...process.env };
  Object.assign(process.env, values);
  closeAfterTest(() => void (process.env = before));
}

test('one change goes live while another waits, and two presses make one job', async () => {
  const { editor, served, content, outDir } = await startQuickSite();
  const { publisher, changes, history } = editor;
  typeInto(editor, { [MOBILE]: 'Not yet' });
  const change = typeInto(editor, { [ABOUT]: 'New words' }, 'About Us');
  const job = publisher.publish([change], JO);
  expect(publisher.publish([changes.get(ABOUT)], JO)).toBe(job);
  expect([publisher.job(job.id), publisher.latestFor(ABOUT)]).toEqual([job, job]);

  expect(await ended(job)).toMatchObject({ stage: 'live', liveAt: expect.any(Number) });
  expect(await served(ABOUT)).toBe('New words');
  expect(content()).toEqual({ ...CONTENT, [ABOUT]: 'New words' });
  expect(changes.all().map(({ path }) => path)).toEqual([MOBILE]);
  expect(JSON.stringify(readFiles(outDir))).not.toContain('Not yet');
  expect(await history.entries()).toMatchObject([
    { title: 'About Us', who: JO.name, files: [{ path: ABOUT }] },
    { isFirst: true },
  ]);
  expect(await editor.waitingByHand()).toEqual([]);
});

test('what is typed during a publish stays on top of it, even if it is queued too', async () => {
  const { editor, served, pauseAt, paused, carryOn } = await startQuickSite();
  const { publisher, changes, folder } = editor;
  pauseAt('rendering');
  const first = publisher.publish([typeInto(editor, { [ABOUT]: 'One' })], JO);
  await paused();
  const second = publisher.publish([typeInto(editor, { [ABOUT]: 'Two' })], JO);
  typeInto(editor, { [ABOUT]: 'Three' });
  carryOn();
  expect([(await ended(first)).stage, (await ended(second)).stage]).toEqual(['live', 'live']);
  expect(await served(ABOUT)).toBe('Two');
  const { base, next } = changes.get(ABOUT).files[ABOUT];
  expect([base, String(changes.bytes(next))]).toEqual([folder.version(ABOUT), 'Three']);
});

test('typing the old words again during a publish is kept too', async () => {
  const { editor, pauseAt, paused, carryOn } = await startQuickSite();
  const { publisher, changes } = editor;
  pauseAt('rendering');
  const job = publisher.publish([typeInto(editor, { [ABOUT]: 'A slip' })], JO);
  await paused();
  typeInto(editor, { [ABOUT]: CONTENT[ABOUT] });
  carryOn();
  await ended(job);
  const { base, next } = changes.get(ABOUT).files[ABOUT];
  expect([base, next].map((each) => String(changes.bytes(each)))).toEqual([
    'A slip',
    CONTENT[ABOUT],
  ]);
});

test('a mistake changes nothing, and is named by its path in the content folder', async () => {
  const { editor, publish, served, content } = await startQuickSite();
  const job = await publish({ [ABOUT]: 'MISTAKE', 'news/new.md': 'News' });
  expect(job).toMatchObject({ stage: 'failed', mistakes: [{ path: ABOUT, line: 1 }] });
  expect([content(), await served(ABOUT)]).toEqual([CONTENT, CONTENT[ABOUT]]);
  expect(editor.changes.all()).toHaveLength(1);

  // Nothing of the failed try is left in the scratch copy.
  expect((await publish({ [MOBILE]: 'Fine' })).stage).toBe('live');
  expect([await served(ABOUT), await served('news/new.md')]).toEqual([CONTENT[ABOUT], undefined]);
});

test('a file changed on the disk is a conflict, even during the build', async () => {
  const { editor, byHand, content, served, pauseAt, paused, carryOn } = await startQuickSite();
  const change = typeInto(editor, { [ABOUT]: 'Mine', [MOBILE]: 'Mine too' });
  pauseAt('rename 1');
  const job = editor.publisher.publish([change], JO);
  await paused();
  byHand({ [MOBILE]: 'Theirs' });
  carryOn();
  const refusal = { stage: 'failed', conflicts: [MOBILE] };
  expect(await ended(job)).toMatchObject(refusal);
  expect(await ended(editor.publisher.publish([change], JO))).toMatchObject(refusal);
  expect(content()).toEqual({ ...CONTENT, [MOBILE]: 'Theirs' });
  expect(await served(ABOUT)).toBe(CONTENT[ABOUT]);
  expect(editor.changes.get(ABOUT)).toEqual(change);
});

test('changes by hand are recorded, wait until they are live, and stay behind with their mistakes', async () => {
  const { editor, byHand, publish, served } = await startQuickSite();
  byHand({ [ABOUT]: null, 'news/a.md': 'MISTAKE', 'news/~$a.md': 'Word’s own' });
  expect(await editor.waitingByHand()).toEqual(['news/a.md', ABOUT]);
  const job = await publish({ [MOBILE]: 'Fine' });
  expect(job).toMatchObject({ stage: 'live', leftBehind: [{ path: 'news/a.md' }] });
  expect([await served(ABOUT), await served('news/a.md')]).toEqual([undefined, undefined]);
  expect(await editor.waitingByHand()).toEqual(['news/a.md']);

  byHand({ 'news/a.md': 'News' });
  await ended(editor.publisher.publish([], JO));
  expect([await served('news/a.md'), await editor.waitingByHand()]).toEqual(['News', []]);
  const entries = await editor.history.entries();
  expect(entries.map(({ who }) => who)).toEqual([
    JO.name,
    undefined,
    JO.name,
    undefined,
    undefined,
  ]);
  byHand({ 'site.md': 'Again' });
  expect(await editor.waitingByHand()).toEqual(['site.md']);
});

test('a link that leads out is neither read nor written through', async () => {
  const { editor, env, publish } = await startQuickSite();
  const outside = temporaryFolder();
  writeFiles(outside, { 'secret.md': 'Private' });
  const change = typeInto(editor, { 'news/secret.md': 'Overwritten' });
  symlinkSync(outside, join(env.CONTENT_DIR, 'news'));
  const refusal = { stage: 'failed', cause: expect.stringMatching(/leads out.*Secret/) };
  expect(await ended(editor.publisher.publish([change], JO))).toMatchObject(refusal);
  const other = await publish({ [ABOUT]: 'New' });
  expect(other).toMatchObject({ stage: 'live', leftBehind: [{ path: 'news' }] });
  expect(readFiles(outside)).toEqual({ 'secret.md': 'Private' });
  for (const folder of [env.DATA_DIR, env.CONTROL, env.OUT_DIR])
    expect(JSON.stringify(readFiles(folder))).not.toContain('Private');
  expect(await editor.history.entries({ file: 'news/secret.md' })).toEqual([]);
});

test('a publish waits for another build, and takes in what was changed meanwhile', async () => {
  const { editor, env, log, byHand, served } = await startQuickSite();
  const other = await holdLock(env.TEST_BUILDER_LOCK);
  closeAfterTest(other.kill);
  const job = editor.publisher.publish([typeInto(editor, { [ABOUT]: 'New' })], JO);
  await until(() => log.join().includes('Waiting for another build'));
  expect(job.stage).toBe('waiting');
  byHand({ [MOBILE]: 'By hand' });
  await other.kill();
  await ended(job);
  expect([await served(ABOUT), await served(MOBILE)]).toEqual(['New', 'By hand']);
  expect(await editor.waitingByHand()).toEqual([]);
});

test('a server that is told to stop ends its build, and says so at the next start', async () => {
  const site = await startQuickSite();
  site.pauseAt('rendering');
  site.editor.publisher.publish([typeInto(site.editor, { [ABOUT]: 'New' })], JO);
  const pid = await site.paused();
  await site.close();
  await until(() => !existsSync(`/proc/${pid}`));
  const { editor } = await startQuickSite({}, site);
  expect(editor.publisher.latestFor(ABOUT).cause).toContain('server stopped');
});

test('the history keeps exact bytes, whatever git has been told elsewhere', async () => {
  const home = temporaryFolder();
  writeFiles(home, {
    '.gitconfig': `[core]\nautocrlf=true\nhooksPath=${home}\n[commit]\ngpgsign=true\n[log]\nshowSignature=true`,
    'reference-transaction': '#!/bin/sh\nexit 1',
  });
  chmodSync(join(home, 'reference-transaction'), 0o755);
  setEnvironment({
    HOME: home,
    GIT_DIR: home,
    GIT_OBJECT_DIRECTORY: home,
    GIT_COMMITTER_NAME: 'X',
  });
  const { editor, byHand } = await startQuickSite();
  const { history, publisher } = editor;
  const odd = {
    'news/"é" *.md': Buffer.from('a\r\nb\n\xff\0', 'latin1'),
    'news/empty.md': Buffer.of(),
  };
  byHand({ '.gitignore': '*', '.gitattributes': '* text eol=lf', 'news/.git/HEAD': 'x', ...odd });
  const change = typeInto(editor, { [ABOUT]: 'x\r\n' }, 'A "title"\nJob: 1');
  await ended(publisher.publish([change], { ...JO, name: 'Zoë <b>\nO’Neil' }));

  const [published, found] = await history.entries();
  expect(published).toMatchObject({ title: 'A "title" Job: 1', who: 'Zoë b O’Neil' });
  expect(String(await history.bytes(published.files[0].after))).toBe('x\r\n');
  expect(found.files.map(({ path }) => path)).toEqual(Object.keys(odd));
  for (const { path, after } of found.files) expect(await history.bytes(after)).toEqual(odd[path]);
  expect(Object.keys(readFiles(home))).toHaveLength(2);
});

test('without git the site is served, and publishing says what is missing', async () => {
  setEnvironment({ PATH: temporaryFolder() });
  const { publish, log, served, env } = await startQuickSite();
  expect((await publish({ [ABOUT]: 'New' })).cause).toContain('git is not installed');
  expect(log.join()).toContain('git is not installed');
  expect(await served(ABOUT)).toBe(readFileSync(join(env.CONTENT_DIR, ABOUT), 'utf8'));
});
