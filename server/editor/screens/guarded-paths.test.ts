/** Which paths a member of staff may write to. */
import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { page, site as siteFile } from '@/lib/content/test-support/folder';
import { editHref } from '../model/hrefs';
import { MOBILE, startEditor } from '../test-support/editor';
import { typeInto } from '../test-support/publishing';

const ACTIONS = [undefined, 'typed', 'copy', 'rename', 'mentions', 'hide', 'delete'] as const;
const OWN_SITE = siteFile({ receiver_url: 'https://elsewhere.example' });

/** Posts a whole file to each of a path's addresses, from a screen that opened another file. */
async function statusesFor(browser, path: string, text: string) {
  const [, opened] = /name="_opened" value="(\w+)"/.exec((await browser.open(MOBILE)).html);
  const fields = { _screen: 'a', _opened: opened, _sent: 'yes', _do: 'publish', whole_file: text };
  const statuses = [(await browser.upload(path, 'a.pdf', Buffer.from('%PDF-%%EOF'), 'pdf')).status];
  for (const action of ACTIONS)
    statuses.push((await browser.post(editHref(path, action), fields)).status);
  return [path, ...new Set(statuses)];
}

test('an editor cannot reach the site file by another spelling, or through a link', async () => {
  const { as, editor } = await startEditor();
  const inside = (path: string) => join(editor.folder.root, path);
  const ed = await as('Ed Editor', 'editor');
  symlinkSync(inside('site.md'), inside('pages/link.md'));
  for (const path of ['site.md', 'Site.MD', 'SITE.MD/a.md', 'pages/link.md'])
    expect(await statusesFor(ed, path, OWN_SITE)).toEqual([path, 403]);

  typeInto(editor, { 'pages/link.md': OWN_SITE });
  expect((await ed.get('/office/website/waiting/discard?path=pages/link.md')).status).toBe(403);
  editor.changes.discard('pages/link.md');

  renameSync(inside('site.md'), inside('README.md'));
  symlinkSync(inside('README.md'), inside('site.md'));
  expect(await statusesFor(ed, 'README.md', OWN_SITE)).toEqual(['README.md', 403]);
  expect([editor.changes.all(), editor.publisher.recent()]).toEqual([[], []]);
});

test('nobody can save to a path that is not there and did not come from Add', async () => {
  const { jo, editor } = await startEditor();
  for (const path of ['SITE.MD/a.md', 'MESSAGES.md/a.md', 'pages/made-up.md', 'made-up/a.md'])
    expect(await statusesFor(jo, path, page())).toEqual([path, 404]);
  expect([editor.changes.all(), editor.publisher.recent()]).toEqual([[], []]);
});

test('a new file, a built-in page and a file just deleted by hand can all be saved to', async () => {
  const { as, editor, waiting } = await startEditor();
  const ed = await as('Ed Editor', 'editor');
  await ed.post('/office/website/new/page', { _sent: 'yes', title: 'Open Day' });
  const paths = ['pages/open-day.md', 'pages/questions.md', 'pages/more.md'];
  const screens = await Promise.all(paths.map((path) => ed.open(path)));
  rmSync(join(editor.folder.root, 'pages/more.md'));
  for (const screen of screens) await screen.type({ body: 'Still typing' });
  expect(paths.map((path) => waiting(path))).toEqual(
    paths.map(() => expect.stringContaining('Still typing')),
  );
});
