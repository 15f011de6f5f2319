/** No restore brings back a learner's story or photo. */
import { DRAWING, page } from '@/lib/content/test-support/folder';
import { readContent } from '@/lib/content/load';
import { HISTORY_HREF } from '../model/publishing';
import { MOBILE, MOBILE_TEXT, startEditor, wordsIn } from '../test-support/editor';

const story = (name: string, fields = {}) =>
  page(`The story of ${name}.`, {
    title: name,
    consent_given: '1 May 2020',
    picture: `${name.toLowerCase()}.svg`,
    picture_description: `${name} at a desk`,
    ...fields,
  });
const NAMES = ['Amal', 'Bea', 'Cai', 'Dev', 'Eve'];
const STORIES = Object.fromEntries(
  NAMES.flatMap((name) => [
    [`stories/${name.toLowerCase()}.md`, story(name)],
    [`pictures/${name.toLowerCase()}.svg`, DRAWING],
  ]),
);
const DEARER = MOBILE_TEXT.replace('£10', '£20');

async function start(files = {}) {
  const site = await startEditor({ ...STORIES, ...files });
  const latest = async () => `${HISTORY_HREF}/${(await site.editor.history.entries())[0].id}`;
  /** Agrees if it is offered, and gives what the page said would be left. */
  async function putBack(href: string) {
    const { html } = await site.jo.get(href);
    const seal = /name="seal" value="(\w+)"/.exec(html)?.[1];
    await site.jo.post(href, { seal: seal ?? '' });
    expect(await site.published()).toBe('live');
    expect((await readContent(site.editor.folder.root)).problems).toEqual([]);
    return wordsIn(/What will be left as it is.*?<\/section>/s.exec(html)?.[0] ?? '');
  }
  return { ...site, first: await latest(), latest, putBack };
}

test('the whole website goes back, but for the stories and photos that were taken down', async () => {
  const { publish, putBack, first, content } = await start();
  await publish({
    'stories/amal.md': story('Amal', { consent_given: null }),
    'stories/bea.md': story('Bea', { draft: 'yes' }),
    'stories/cai.md': null,
    'pictures/cai.svg': null,
    'stories/dev.md': story('Dev', { picture: null, picture_description: null }),
    'stories/eve.md': story('Eve', { summary: 'Only reworded.' }),
    [MOBILE]: DEARER,
  });
  const takenDown = content();
  const left = await putBack(`${first}/restore`);
  expect(content()).toEqual({
    ...takenDown,
    'stories/eve.md': story('Eve'),
    [MOBILE]: MOBILE_TEXT,
  });
  expect(left).toMatch(
    /picture “Cai” : This photo.*Amal : The learner’s consent.*Bea : .*hidden.*Cai : .*deleted.*Dev : It would show a photo/,
  );
  expect(left).not.toContain('Eve');
});

test('undoing a withdrawal changes nothing, and says why', async () => {
  const { publish, putBack, latest, content, byHand, editor } = await start();
  await publish({ 'stories/amal.md': story('Amal', { consent_given: null }) });
  expect(await putBack(`${await latest()}/undo`)).toContain('consent has been taken off');
  byHand({ 'stories/bea.md': null });
  await editor.catchUp();
  expect(await putBack(`${await latest()}/undo`)).toContain('Bea : This story has been deleted');
  expect(editor.publisher.recent()).toHaveLength(1);
  expect(content()['stories/bea.md']).toBeUndefined();
});

test('an earlier edit to a story is undone without its consent coming back', async () => {
  const { publish, putBack, latest, onDisk } = await start();
  await publish({ 'stories/amal.md': story('Amal', { summary: 'Reworded.' }) });
  const rewording = await latest();
  await publish({
    'stories/amal.md': story('Amal', { summary: 'Reworded.', consent_given: null }),
  });
  await putBack(`${rewording}/undo`);
  expect(onDisk('stories/amal.md')).not.toContain('consent_given');
});

test('another learner’s story under the same name does not bring the first back', async () => {
  const { publish, putBack, first, onDisk } = await start();
  await publish({ 'stories/amal.md': null });
  await publish({ 'stories/amal.md': story('Amal', { consent_given: '2 June 2021' }) });
  expect(await putBack(`${first}/restore`)).toContain('consent has changed');
  expect(onDisk('stories/amal.md')).toContain('2021');
});

test('pages that showed the photo or linked to the story stay too, so that the rest can go back', async () => {
  const { publish, putBack, first, latest, content } = await start({
    'pages/day.md': page('![Amal at a desk](pictures/Amal.svg)', { title: 'Day' }),
    'pages/read.md': page('Read about [Amal](/about-us/amal).', { title: 'Read' }),
  });
  await publish({ 'pages/read.md': page('Words.', { title: 'Read' }), 'stories/amal.md': null });
  await publish({ 'pages/day.md': page('Words.', { title: 'Day' }) });
  expect(await putBack(`${await latest()}/undo`)).toContain('Day : It would show a photo');

  await publish({
    'stories/bea.md': story('Bea', { draft: 'yes', picture: 'new.svg' }),
    'pictures/new.svg': DRAWING,
    [MOBILE]: DEARER,
  });
  const takenDown = content();
  const left = await putBack(`${first}/restore`);
  expect(content()).toEqual({ ...takenDown, [MOBILE]: MOBILE_TEXT });
  expect(left).toMatch(/picture “New” : A file that is left.*Read : It would link to/);
});
