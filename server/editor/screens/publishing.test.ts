/** The history and the waiting list, as a browser with no script uses them. */
import fc from 'fast-check';
import { signIn } from '@/server/test-support/office';
import { merge } from '../changes/merge';
import { CONTENT, ended, JO, startQuickSite, typeInto } from '../test-support/publishing';

const [ABOUT, MOBILE] = ['pages/about.md', 'training/mobile.md'];
const [HISTORY, WAITING] = ['/office/website/history', '/office/website/waiting'];

async function start(role = 'editor') {
  const site = await startQuickSite();
  const browser = await signIn(site, 'Ed Editor', role);
  /** Opens a question, and gives the way to say yes to it. */
  async function ask(href) {
    const { html } = await browser.get(href);
    const inputs = html.matchAll(/<input type="hidden" name="(\w+)" value="([^"]*)"/g);
    const fields = [...inputs].map(([, name, value]) => [name, value]);
    return { html, agree: () => browser.post(href.split('?')[0], fields) };
  }
  const jobAt = ({ location }) => ended(site.editor.publisher.job(location.split('/').at(-1)));
  const latest = async () => `${HISTORY}/${(await site.editor.history.entries())[0].id}`;
  return { ...site, browser, ask, jobAt, latest };
}

test('undoing a change keeps later work on other lines, and follows the job to its end', async () => {
  const { browser, publish, ask, jobAt, latest, served, content, editor } = await start();
  const dearer = CONTENT[MOBILE].replace('10', '20');
  await publish({ [MOBILE]: dearer, 'pictures/a.png': 'A picture' }, 'Mobile <b>');
  const entry = await latest();
  await publish({ [MOBILE]: dearer.replace('5', '6') });
  expect((await browser.get(HISTORY)).html).toMatch(/Mobile &lt;b&gt;.*Jo Example, \d+ \w+ 20/);
  expect((await browser.get(entry)).html).toMatch(/picture is new.*<del>10<\/del>.*<ins>20<\/ins>/);

  const { html, agree } = await ask(`${entry}/undo`);
  expect(html).toContain('later changes will stay');
  const [answer, again] = [await agree(), await agree()];
  expect(again.location).toBe(answer.location);
  expect((await browser.get(answer.location)).headers.get('refresh')).toBe('3');
  expect((await browser.get(`${answer.location}?still`)).headers.has('refresh')).toBe(false);
  await jobAt(answer);
  const done = await browser.get(answer.location);
  expect([done.html, done.headers.has('refresh')]).toEqual([
    expect.stringMatching(/Live at \d\d:\d\d/),
    false,
  ]);
  expect(content()).toEqual({ ...CONTENT, [MOBILE]: CONTENT[MOBILE].replace('5', '6') });
  expect(await served(MOBILE)).toBe(content()[MOBILE]);
  expect((await editor.history.entries())[0]).toMatchObject({
    title: 'Undo: Mobile <b>',
    who: 'Ed Editor',
  });
  expect((await ask(`${entry}/undo`)).html).toContain('nothing to do');
});

test('the whole website goes back only after the later work has been shown', async () => {
  const { publish, byHand, ask, jobAt, latest, content, editor } = await start();
  const first = await latest();
  await publish({ [ABOUT]: null, 'news/a.md': 'News' }, 'Some news');
  const entry = await latest();
  const typed = typeInto(editor, { 'news/a.md': 'Not published' }, 'More news');
  const stale = await ask(`${first}/restore`);
  expect(stale.html).toMatch(/Later work will be undone.*Some news.*More news<\/a> has changes/);

  byHand({ 'news/a.md': 'By hand' });
  expect((await ask(`${entry}/undo`)).html).toMatch(/Later work will be undone.*Changed by hand/);
  expect(await stale.agree()).toMatchObject({
    status: 409,
    html: expect.stringContaining('By hand'),
  });
  await jobAt(await (await ask(`${first}/restore`)).agree());
  expect(content()).toEqual(CONTENT);
  expect(editor.changes.all()).toEqual([typed]);
});

test('the history is paged, and can be narrowed to one file', async () => {
  const { browser, byHand, editor } = await start();
  for (let count = 0; count < 26; count++) {
    byHand({ [count === 0 ? MOBILE : ABOUT]: String(count) });
    await editor.catchUp();
  }
  const rows = async (query) =>
    (await browser.get(HISTORY + query)).html.match(/history\/\w{40}/g)?.length;
  expect([await rows(''), await rows('?page=2'), await rows('?page=x')]).toEqual([25, 2, 25]);
  expect([await rows(`?file=${MOBILE}`), await rows('?file=*')]).toEqual([2, undefined]);
  for (const rest of ['?file=../x', '?file=%00', '/--all', `/${'0'.repeat(40)}`]) {
    expect((await browser.get(HISTORY + rest)).status).toBe(404);
  }
});

test('a change is discarded only as it was shown', async () => {
  const { browser, ask, editor } = await start();
  expect((await browser.get(WAITING)).html).toContain('Nothing is waiting');
  typeInto(editor, { [ABOUT]: 'About <them>\n' });
  const compared = await browser.get(`/office/website/changes/${ABOUT}`);
  expect(compared.html).toContain('<ins>&lt;them&gt;</ins>');
  const href = `${WAITING}/discard?path=${ABOUT}`;
  const stale = await ask(href);
  typeInto(editor, { [ABOUT]: 'A colleague’s work' });
  expect((await stale.agree()).status).toBe(409);
  expect(editor.changes.all()).toHaveLength(1);
  await (await ask(href)).agree();
  expect(editor.changes.all()).toEqual([]);
});

test('changes by hand can be discarded one at a time, and the rest published', async () => {
  const { browser, byHand, ask, jobAt, content, served, editor } = await start();
  byHand({ [ABOUT]: null, 'news/a.md': 'MISTAKE', [MOBILE]: 'Good' });
  expect((await browser.get(WAITING)).html).toMatch(/>A<.*is new.*>About<.*is removed.*Good/s);
  for (const path of [ABOUT, 'news/a.md']) {
    await (await ask(`${WAITING}/discard-by-hand?path=${path}`)).agree();
  }
  expect(content()).toEqual({ ...CONTENT, [MOBILE]: 'Good' });
  const [discarded] = await editor.history.entries({ file: 'news/a.md' });
  expect(String(await editor.history.bytes(discarded.files[0].before))).toBe('MISTAKE');
  await jobAt(await browser.post(`${WAITING}/publish`));
  expect(await served(MOBILE)).toBe('Good');
  expect((await browser.get(WAITING)).html).toContain('Nothing is waiting');
});

test('only the office role can discard or restore site.md', async () => {
  const site = await start();
  const { browser, editor, latest, byHand, publish, content } = site;
  const first = await latest();
  await publish({ 'site.md': 'donate: there\n' });
  const undo = `${await latest()}/undo`;
  byHand({ 'site.md': 'donate: elsewhere\n' });
  editor.changes.put({ ...typeInto(editor, { [ABOUT]: 'x', 'site.md': 'y' }), authors: [JO] });
  const office = await signIn(site);
  for (const [href, path] of [
    [undo],
    [`${first}/restore`],
    [`${WAITING}/discard`, ABOUT],
    [`${WAITING}/discard-by-hand`, 'site.md'],
  ]) {
    const [, seal] = /name="seal" value="(\w+)"/.exec(
      (await office.get(`${href}?path=${path}`)).html,
    );
    expect((await browser.get(`${href}?path=${path}`)).html).toContain('office role');
    expect((await browser.post(href, { seal, path })).status).toBe(403);
  }
  expect([content()['site.md'], editor.changes.all().length]).toEqual(['donate: elsewhere\n', 1]);
});

test('merging keeps both of two changes to different lines, and refuses two to one line', () => {
  const index = fc.integer({ min: 0, max: 7 });
  const lines = Array.from({ length: 8 }, (_, at) => `line é ${at}\r\n`);
  const text = (edits = {}) => Buffer.from(lines.map((line, at) => edits[at] ?? line).join(''));
  const edit = (name) => fc.constantFrom('', `${name}\n`, `${name}\n${name}\n`);
  const holds = (a, b, one, other) =>
    expect(merge(text(), text({ [a]: one }), text({ [b]: other }))).toEqual(
      a === b && one !== other ? undefined : text({ [a]: one, [b]: other }),
    );
  fc.assert(fc.property(index, index, edit('one'), edit('other'), holds), { seed: 1 });
});
