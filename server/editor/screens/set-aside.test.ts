import { DRAWING, page } from '@/lib/content/test-support/folder';
import { newHref } from '@/server/office/shell/hrefs';
import { DAY } from '@/server/support/time';
import { DISCARD_HREF, editHref } from '../model/hrefs';
import { HISTORY_HREF, WAITING_HREF } from '../model/publishing';
import { MOBILE, MOBILE_TEXT, startEditor, wordsIn } from '../test-support/editor';
import { plainPicture } from '../test-support/pictures';

const valueOf = (name, html) => RegExp(`name="${name}" value="([^"]*)"`).exec(html)[1];
const setAsideLink = (html) => /href="([^"]*set-aside\/[^"]*)"/.exec(html)?.[1];

async function choose(person, choice, path = MOBILE) {
  const { html } = await person.get(editHref(path));
  return person.submit(editHref(path), { _choose: choice, _seal: valueOf('_seal', html) });
}

async function discard(person, path) {
  const { html } = await person.get(`${DISCARD_HREF}?path=${path}`);
  return person.submit(DISCARD_HREF, { path, seal: valueOf('seal', html) });
}

test('a version that is not chosen is set aside, its author is told, and it can be had back', async () => {
  const site = await startEditor();
  const { jo } = site;
  const sam = await site.as('Sam Sample');
  const [jos, sams] = [await jo.open(MOBILE), await sam.open(MOBILE)];
  await jos.type({ fee: '£20' });
  await sams.type({ fee: '£30' });
  expect(setAsideLink((await choose(sam, 'mine')).html)).toBeUndefined();

  const told = (await jo.get('/office/website/')).html;
  expect(wordsIn(told)).toContain('Sam Sample set aside some of your work on Mobile');
  const href = setAsideLink(told);
  expect(wordsIn((await jo.get(href)).html)).toMatch(/Typed by Jo Example.*£ ?20/);
  const back = await jo.submit(href, { do: 'bring back' });
  expect(wordsIn(back.html)).toMatch(/Sam Sample’s version.*£ ?30.*your version.*£ ?20/);
  expect(wordsIn((await jo.submit(href, { do: 'bring back' })).html)).toContain('no longer set');
  await choose(jo, 'mine');
  expect(site.waiting(MOBILE)).toBe(MOBILE_TEXT.replace('£10', '£20'));

  const own = setAsideLink((await sam.get('/office/website/')).html);
  expect((await sam.submit(own, { do: 'leave' })).html).toContain(own);
  expect(setAsideLink((await sam.get('/office/website/')).html)).toBeUndefined();
  site.editor.changes.forgetUnused(Date.now() + 29 * DAY);
  expect(wordsIn((await sam.get(own)).html)).toMatch(/£ ?30/);
  site.editor.changes.forgetUnused(Date.now() + 31 * DAY);
  expect((await sam.get(WAITING_HREF)).html).not.toContain(own);
});

test('after a discard, an old save does nothing, a late one is set aside, and an open screen goes on', async () => {
  const site = await startEditor();
  const { jo } = site;
  const sam = await site.as('Sam Sample');
  const jos = await jo.open(MOBILE);
  await jos.type({ fee: '£20' });
  const sams = await sam.open(MOBILE);
  await discard(jo, MOBILE);

  await jos.type({}, { _count: '1', _late: 'yes' });
  expect(site.editor.changes.setAside.all()).toHaveLength(1);
  await jos.type({ fee: '£200' }, { _late: 'yes' });
  expect([site.waiting(MOBILE), site.editor.changes.setAside.all().length]).toEqual([undefined, 2]);

  expect((await sams.type({ deposit: '£6' })).notice).toContain('discarded while you had this');
  expect((await sam.open(MOBILE)).html).toContain('value="£6"');

  // A page that was never published has no file to go back to.
  const path = 'pages/open-day.md';
  await jo.post(newHref('page'), { _sent: 'yes', title: 'Open Day' });
  const fresh = await sam.open(path);
  await discard(jo, path);
  await fresh.type({ summary: 'Come in.' });
  expect((await jo.open(path)).html).toContain('Come in.');
});

test('an editor cannot bring back a change to the charity’s details', async () => {
  const site = await startEditor();
  await (await site.jo.open('site.md')).type({ notice: 'Shut' });
  const href = setAsideLink((await discard(site.jo, 'site.md')).html);
  const ed = await site.as('Ed Editor', 'editor');
  expect((await ed.post(href, { do: 'bring back' })).status).toBe(403);
  await site.jo.post(href, { do: 'bring back' });
  expect(site.waiting('site.md')).toContain('notice: Shut');
});

test('a photo stays with the words that show it, through a discard and a choice', async () => {
  const site = await startEditor();
  const { jo, editor } = site;
  const sam = await site.as('Sam Sample');
  const MORE = 'pages/more.md';
  const [jos, sams] = [await jo.open(MORE), await sam.open(MORE)];
  const { path } = await sam.upload(MORE, 'door.jpg', await plainPicture(60, 40).jpeg().toBuffer());
  await sams.type({ body: `![Our door](${path})` });
  await discard(jo, MORE);
  expect((await sams.type({ summary: 'Come in.' })).marks).toEqual([]);

  await jos.type({ body: 'No picture.' });
  await choose(jo, 'mine', MORE);
  await (await jo.open(MORE)).press('publish');
  expect([await site.published(), path in site.content()]).toEqual(['live', false]);
  const aside = editor.changes.setAside.all().sort((a, b) => b.at - a.at)[0];
  expect(Object.keys(aside.files).sort()).toEqual([MORE, path]);
});

test('a rename that is not chosen takes its updated mentions with it', async () => {
  const site = await startEditor();
  const { jo, editor } = site;
  const sam = await site.as('Sam Sample');
  const jos = await jo.open(MOBILE);
  const offer = await sam.submit(editHref(MOBILE, 'rename'), { _sent: 'yes', title: 'Apps' });
  const mention = /name="mention"[^>]*value="([^"]*)"/.exec(offer.html)[1];
  await sam.post(editHref(MOBILE, 'mentions'), { _sent: 'yes', mention });
  expect(site.waiting('pages/more.md', MOBILE)).toContain('[Apps]');
  await jos.type({ fee: '£20' });
  await choose(jo, 'mine');
  const { title, files } = editor.changes.get(MOBILE);
  expect([title, Object.keys(files)]).toEqual(['Mobile', [MOBILE]]);
  expect(editor.changes.setAside.all()[0].files).toHaveProperty(['pages/more.md']);
});

test('older work on a story that was deleted comes back without its consent', async () => {
  const STORY = 'stories/amal.md';
  const text = page('My story.', { title: 'Amal', consent_given: '1 May 2020' });
  const site = await startEditor({ [STORY]: text });
  const screen = await site.jo.open(STORY);
  await site.publish({ [STORY]: null });
  await screen.type({ body: 'My story, reworded.' });
  expect(wordsIn((await choose(site.jo, 'mine', STORY)).html)).toContain('only if the learner');
  expect(site.waiting(STORY)).toContain('reworded');
  expect(site.waiting(STORY)).not.toContain('2020');
});

test('typing that arrives weeks late is still joined with what was published since', async () => {
  const site = await startEditor();
  const sams = await (await site.as('Sam Sample')).open(MOBILE);
  await sams.type({ fee: '£20' });
  await (await site.jo.open(MOBILE)).press('publish', { deposit: '£6' });
  await site.published();
  site.editor.changes.forgetUnused(Date.now() + 60 * DAY);
  await sams.type({ fee: '£25' }, { _late: 'yes' });
  expect(site.waiting(MOBILE)).toMatch(/fee: £25[^]*deposit: £6/);
});

test('Undo leaves a photo that unpublished work uses, and the choice says what was deleted', async () => {
  const site = await startEditor();
  const [NEW, PICTURE] = ['pages/new.md', 'pictures/door.svg'];
  const words = `![Our door](${PICTURE})`;
  await site.publish({ [NEW]: page(words, { title: 'New' }), [PICTURE]: DRAWING });
  await (await site.jo.open(NEW)).type({ body: `${words}\n\nMore.` });
  const sam = await site.as('Sam Sample');
  expect(wordsIn((await sam.get(editHref(NEW, 'delete'))).html)).toContain('changes by Jo Example');

  const undo = `${HISTORY_HREF}/${(await site.editor.history.entries())[0].id}/undo`;
  await sam.post(undo, { seal: valueOf('seal', (await sam.get(undo)).html) });
  expect([await site.published(), site.onDisk(PICTURE)]).toEqual(['live', DRAWING]);
  expect(wordsIn((await site.jo.get(editHref(NEW))).html)).toMatch(
    /New was deleted after.*Bring it back, as your version Leave it deleted/,
  );
});
