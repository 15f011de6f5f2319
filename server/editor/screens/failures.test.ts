import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { page } from '@/lib/content/test-support/folder';
import { DISCARD_HREF, editHref } from '../model/hrefs';
import { HISTORY_HREF, WAITING_HREF } from '../model/publishing';
import { MOBILE, startEditor, wordsIn } from '../test-support/editor';
import { WorkerClient } from '../worker/client';

const MORE = 'pages/more.md';
const FAILED = [{ line: 1, message: expect.stringContaining('could not be read'), stops: true }];
const ENVIRONMENT = { ...process.env };

afterEach(() => {
  process.env = { ...ENVIRONMENT };
});

test('a file that the worker fails on still opens and saves, and nobody else is held up', async () => {
  process.env.NODE_OPTIONS = `--import ${pathToFileURL('server/editor/test-support/faults.mjs')}`;
  const site = await startEditor();
  const { jo } = site;
  const sam = await site.as('Sam Other', 'editor');

  const screen = await jo.open(MORE);
  expect(
    (await screen.type({ body: 'Amina FAIL-PREVIEW' }, { _pictures: '' })).marks,
  ).toMatchObject(FAILED);
  expect((await jo.get(editHref(MORE, 'preview'))).status).toBe(200);
  expect((await screen.type({ body: 'Amina FAIL-READING' })).marks).toMatchObject(FAILED);
  expect(site.waiting(MORE)).toContain('Amina FAIL-READING');
  expect(wordsIn((await screen.press('publish')).html)).toContain('Not published');

  for (const href of ['', '?q=words', 'to-do', 'new/news', 'waiting', 'history', MOBILE]) {
    expect([href, (await sam.get(`/office/website/${href}`)).status]).toEqual([href, 200]);
  }
  const mobile = await sam.open(MOBILE);
  expect(await mobile.type({ fee: '£20' })).toMatchObject({ marks: [] });
  await mobile.press('publish');
  expect(await site.published()).toBe('live');

  const reopened = await jo.open(MORE);
  expect(reopened.html).toMatch(/name="whole_file"[^]*Amina FAIL-READING/);
  expect((await reopened.type({ whole_file: page('Mended.') })).marks).toEqual([]);

  const logged = site.log.filter((line) => line.includes('failed on'));
  expect(logged).toContainEqual(expect.stringMatching(/more\.md\. RangeError at .* at previewOf/));
  expect(logged).toContainEqual(expect.stringMatching(/more\.md\. RangeError at .* at decode/));
  expect(logged).toEqual([...new Set(logged)]);
  expect(site.log.join()).not.toContain('Amina');
});

test('every error page leads to Waiting and History, which need no worker', async () => {
  const site = await startEditor({ 'pages/word.md': 'PK\x03\x04' });
  const { jo } = site;
  const sam = await site.as('Sam Other', 'editor');
  await (await jo.open(MORE)).type({ body: 'Typed words.' });
  const errors = [
    await sam.get(editHref('site.md')),
    await jo.get(editHref('pages/none.md')),
    await jo.get(`${HISTORY_HREF}/none/at/all`),
    await jo.get(editHref('pages/word.md')),
  ];
  site.editor.worker.close();
  errors.push(await jo.get('/office/website'), await jo.get(editHref(MORE)));

  expect(wordsIn((await jo.get(WAITING_HREF)).html)).toContain('More The text');
  expect(wordsIn((await jo.get(editHref(MORE, 'changes'))).html)).toContain('Typed words');
  expect((await jo.get(HISTORY_HREF)).status).toBe(200);
  const { html } = await jo.get(`${DISCARD_HREF}?path=${MORE}`);
  const hidden = [...html.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)];
  const fields = Object.fromEntries(hidden.map(([, name, value]) => [name, value]));
  await jo.post(`${DISCARD_HREF}?path=${MORE}`, fields);
  expect(site.editor.changes.all()).toEqual([]);

  rmSync(site.env.CONTENT_DIR, { recursive: true });
  errors.push(await jo.get(WAITING_HREF));
  expect(errors.map(({ status }) => status)).toEqual([403, 404, 404, 422, 500, 500, 503]);
  for (const error of errors) {
    expect(error.html).toMatch(new RegExp(`<main.*href="${WAITING_HREF}".*href="${HISTORY_HREF}"`));
  }
  expect((await jo.get('/office/nowhere')).html).not.toContain(WAITING_HREF);
});

test('a request that reaches the time limit is logged, and is not sent again', async () => {
  const log = jest.fn();
  const worker = new WorkerClient({ CONTENT_DIR: 'content' }, log, 1);
  const send = jest.spyOn(worker, 'running');
  await expect(worker.ask('overview', {})).rejects.toThrow('time limit');
  expect([send.mock.calls.length, log.mock.calls]).toEqual([
    1,
    [[expect.stringContaining('"overview"')]],
  ]);
  worker.close();
});
