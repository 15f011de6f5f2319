/** One bad file beside good ones, with the real check in both the worker and the builder. */
import { chmodSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { course, page, site as siteFile } from '@/lib/content/test-support/folder';
import { temporaryFolder } from '@/server/test-support/fixture-site';
import { OpenFile } from '../changes/open-file';
import { planReturn } from '../history/restore';
import { editHref } from '../model/hrefs';
import { jobHref } from '../model/publishing';
import { MOBILE, MOBILE_TEXT, startEditor, wordsIn } from '../test-support/editor';
import {
  CONTENT,
  ended,
  JO,
  quickWebsite,
  startQuickSite,
  typeInto,
  writeFiles,
} from '../test-support/publishing';

const [MORE, OTHER, WAITING] = ['pages/more.md', 'pages/other.md', '/office/website/waiting'];
const OTHER_TEXT = page('Words.', { title: 'Other' });
const BAD_FEE = MOBILE_TEXT.replace('£10', 'ten-ish');

async function start(files = {}) {
  const quick = quickWebsite();
  quick.useRealCheck();
  const site = await startEditor({ [OTHER]: OTHER_TEXT, ...files }, quick);
  return {
    ...site,
    /** Types in a good file, finds nothing in its way, and publishes it. */
    async publishOther(words) {
      const screen = await site.jo.open(OTHER);
      await screen.type({ summary: words });
      expect(wordsIn((await site.jo.get(editHref(OTHER))).html)).not.toMatch(
        /\d things? .*to mend/,
      );
      expect((await site.jo.get(editHref(OTHER, 'preview'))).html).toContain(words);
      await screen.press('publish');
      expect(await site.published()).toBe('live');
      expect(await site.served(OTHER)).toContain(words);
      return site.editor.publisher.recent()[0];
    },
    async expectToAdd() {
      const { location } = await site.jo.post('/office/website/new/page', {
        _sent: '1',
        title: 'Fresh',
      });
      expect(location).toContain('pages/fresh');
    },
  };
}

const pathsOf = ({ leftBehind }) => leftBehind.map(({ path }) => path).sort();

test('bad changes by hand stay behind, while the good ones go live', async () => {
  const site = await start({ 'pages/gone.md': page('Words.', { title: 'Gone' }) });
  const liveSite = site.onDisk('site.md');
  const bad = {
    [MOBILE]: BAD_FEE,
    'pages/new.md': 'No fields at all',
    'pages/needs-new.md': page('See [this](/training/bad).', { title: 'Needs' }),
    'site.md': siteFile({ email: 'nobody' }),
    'training/bad.md': course({ title: 'Bad', level: 'dizzy' }),
  };
  const good = {
    'pages/one.md': page('See [two](/two).', { title: 'One' }),
    'pages/two.md': page('See [one](/one).', { title: 'Two' }),
  };
  site.byHand({ ...bad, ...good, 'pages/gone.md': null });

  const job = await site.publishOther('New words.');
  expect(pathsOf(job)).toEqual(Object.keys(bad).sort());
  expect(await site.editor.waitingByHand()).toEqual(Object.keys(bad).sort());
  expect(site.content()).toMatchObject(bad);
  const paths = [MOBILE, 'site.md', 'pages/new.md', 'pages/gone.md', 'pages/one.md'];
  expect(await Promise.all(paths.map(site.served))).toEqual([
    MOBILE_TEXT,
    liveSite,
    undefined,
    undefined,
    good['pages/one.md'],
  ]);
  for (const href of [WAITING, jobHref(job)])
    expect((await site.jo.get(href)).html).toContain(`href="${editHref(MOBILE)}#fee">Mobile: Fee`);
  await site.expectToAdd();
});

test('the bad file’s own screen shows its mistake, refuses to publish it, and mends it', async () => {
  const site = await start();
  site.byHand({ [MOBILE]: BAD_FEE });
  const mobile = await site.jo.open(MOBILE);
  expect(wordsIn(mobile.html)).toContain('1 thing to mend');
  expect(wordsIn((await mobile.press('publish')).html)).toContain('Not published');
  await mobile.type({ fee: '£30' });
  await mobile.press('publish');
  expect([await site.published(), await site.served(MOBILE)]).toEqual([
    'live',
    site.onDisk(MOBILE),
  ]);
  expect(await site.editor.waitingByHand()).toEqual([]);
});

test('the live version lasts from job to job, and is what going back leads to', async () => {
  const { editor, byHand, publish, served } = await startQuickSite();
  byHand({ [MOBILE]: 'MISTAKE' });
  await publish({ [OTHER]: 'One' });
  const [entry] = await editor.history.entries();
  byHand({ [MOBILE]: 'Another MISTAKE' });
  await publish({ [OTHER]: 'Two' });
  expect([await served(OTHER), await served(MOBILE)]).toEqual(['Two', CONTENT[MOBILE]]);
  const onlyBad = await ended(editor.publisher.publish([], JO));
  expect([onlyBad.stage, pathsOf(onlyBad)]).toEqual(['failed', [MOBILE]]);

  const step = (await planReturn(editor, entry)).steps.find(({ path }) => path === MOBILE);
  expect(String(await editor.history.bytes(step.after))).toBe(CONTENT[MOBILE]);
});

test('a deletion that breaks something stays behind until that is mended', async () => {
  const site = await start();
  site.byHand({ [MOBILE]: null, 'site.md': null });
  const job = await site.publishOther('New words.');
  expect([pathsOf(job), await site.served(MOBILE)]).toEqual([['site.md', MOBILE], MOBILE_TEXT]);
  expect(wordsIn((await site.jo.get(WAITING)).html)).toContain('mistakes in other pages: More');
  await site.expectToAdd();

  const unlinked = await site.publish({ [MORE]: page('No link.', { title: 'More' }) });
  expect([pathsOf(unlinked), await site.served(MOBILE)]).toEqual([['site.md'], undefined]);
});

test('what cannot be read, or leads outside, keeps its live version and its history', async () => {
  const site = await start();
  const { CONTENT_DIR } = site.quick.env;
  const [outside, more] = [temporaryFolder(), site.onDisk(MORE)];
  writeFiles(outside, { 'mobile.md': course({ title: 'Private' }) });
  rmSync(join(CONTENT_DIR, 'training'), { recursive: true });
  symlinkSync(outside, join(CONTENT_DIR, 'training'));
  symlinkSync(join(outside, 'nothing.md'), join(CONTENT_DIR, 'pages/broken.md'));
  site.byHand({
    [MORE]: Buffer.of(0x50, 0x4b, 3, 4, 0, 0, 0xff),
    'pages/cafe\u0301.md': 'No fields',
  });

  const expected = ['pages/broken.md', 'pages/cafe\u0301.md', MORE, 'training'];
  expect(pathsOf(await site.publishOther('New words.'))).toEqual(expected);
  expect([await site.served(MOBILE), await site.served(MORE)]).toEqual([MOBILE_TEXT, more]);
  expect((await site.editor.waitingByHand()).sort()).toEqual(expected);
  expect(await site.editor.history.entries({ file: MOBILE })).toMatchObject([{ isFirst: true }]);
  expect(wordsIn((await site.jo.get(WAITING)).html)).toContain('Training This cannot be opened');
});

/** The root user can usually open a file whatever its permissions. */
function canLockFiles() {
  const folder = temporaryFolder();
  writeFiles(folder, { locked: '' });
  chmodSync(join(folder, 'locked'), 0);
  try {
    return !readFileSync(join(folder, 'locked'));
  } catch {
    return true;
  }
}

(canLockFiles() ? test : test.skip)(
  'a file that the server may not open stays behind',
  async () => {
    const site = await start();
    chmodSync(join(site.quick.env.CONTENT_DIR, MOBILE), 0);
    expect(pathsOf(await site.publishOther('New words.'))).toEqual([MOBILE]);
    expect(await site.served(MOBILE)).toBe(MOBILE_TEXT);
    expect(wordsIn((await site.jo.get(WAITING)).html)).toContain(`${MOBILE} This cannot be opened`);
  },
);

test('typed mistakes are seen only in their own files', async () => {
  const site = await start();
  typeInto(site.editor, { [MOBILE]: '---\ntitle: Mobile\n' });
  typeInto(site.editor, { 'site.md': 'Nothing that can be read' });
  typeInto(site.editor, { 'pages/new.md': page('[Nowhere](/nowhere)', { title: 'Other' }) });
  expect((await site.publishOther('New words.')).leftBehind).toBeUndefined();
  await site.expectToAdd();

  typeInto(site.editor, { [OTHER]: page('[A part](/training/mobile#nope)', { title: 'Other' }) });
  expect(wordsIn((await site.jo.open(OTHER)).html)).toContain('1 thing to mend');
});

test('a payment link in a file that stays behind holds up no editor, until their edit would free it', async () => {
  const { editor, byHand, served } = await start();
  const pay = '[Pay](https://buy.stripe.com/abc123) or see [this](/later).';
  byHand({ 'pages/pay.md': page(pay, { title: 'Pay' }) });
  const publish = (files) =>
    ended(editor.publisher.publish([typeInto(editor, files)], { ...JO, role: 'editor' }));
  expect((await publish({ [OTHER]: OTHER_TEXT.replace('Words', 'More') })).stage).toBe('live');
  const freeing = await publish({ 'pages/later.md': page('Words.', { title: 'Later' }) });
  expect([freeing.waitsForOffice, await served('pages/pay.md')]).toEqual([true, undefined]);
});

test('a new title does not bring in a file that stays behind, though that mentions it', async () => {
  const site = await start();
  site.byHand({ [MORE]: site.onDisk(MORE).replace('summary', 'sumary') });
  const mobile = await site.jo.open(MOBILE);
  await mobile.type({ title: 'Phones' });
  const { pending } = new OpenFile(site.editor, MOBILE, JO);
  expect(await site.editor.worker.ask('mentionsToUpdate', pending)).toEqual([]);
  await mobile.press('publish');
  expect(await site.published()).toBe('live');
});

test('a live page that the check now refuses is not taken down, and is named in the form’s words', async () => {
  const site = await start({ [MOBILE]: MOBILE_TEXT.replace('£10', 'Free, for some people') });
  const job = await site.publish({ [OTHER]: OTHER_TEXT.replace('Words', 'More words') });
  const { html } = await site.jo.get(jobHref(job));
  expect(html).toContain(`href="${editHref(MOBILE)}#fee">Mobile: Fee`);
  expect(wordsIn(html)).toMatch(/Not published.*in "Free for"/);
  expect(wordsIn(html)).not.toMatch(/mobile\.md|free_for/);
  expect((await site.publish({ [MOBILE]: MOBILE_TEXT })).stage).toBe('live');
});

test('a failed job that the last release stored still opens', async () => {
  const quick = quickWebsite();
  const problems = [{ file: 'news/a.md', line: 3, message: 'date: No date.' }];
  const job = { id: 'old', title: 'News', paths: [], stage: 'failed', startedAt: 1, warnings: [] };
  const stored = {
    job: { ...job, cause: 'A mistake.', byHand: true, problems },
    author: JO,
    changes: [],
    isSettled: true,
  };
  writeFiles(quick.env.DATA_DIR, { 'website/jobs/old.json': JSON.stringify(stored) });
  const { jo } = await startEditor({}, quick);
  expect(wordsIn((await jo.get(jobHref(job))).html)).toContain('news/a.md, line 3 date: No date.');
});
