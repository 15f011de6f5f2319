import { existsSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { STARTABLE } from '@/lib/content/starter';
import { course, DRAWING, markdown, page, qualification } from '@/lib/content/test-support/folder';
import { LARGEST_UPLOAD } from '@/lib/model/content-files';
import { newHref } from '@/server/office/shell/hrefs';
import { editHref } from '../model/hrefs';
import { MOBILE, MOBILE_TEXT, startEditor, wordsIn } from '../test-support/editor';

const SENT = { _sent: 'yes' };
const PDF = Buffer.from('%PDF-1.7\n%%EOF\n');

test('each kind is added with its sections, and a class is published with its new course', async () => {
  const site = await startEditor({
    'certifications/itq.md': qualification(),
    'stories/one.md': page('Words.', {
      title: 'One',
      consent_given: '1 June 2026',
      previous_titles: 'Old',
    }),
  });
  const { jo } = site;
  for (const [title, words] of [
    ['', 'Fill this in'],
    ['mobile', 'same address|has that name'],
    ['???', 'no letters'],
  ]) {
    const refused = await jo.submit(newHref('course'), { ...SENT, title });
    expect([refused.status, wordsIn(refused.html)]).toEqual([422, expect.stringMatching(words)]);
  }
  expect(site.editor.changes.all()).toEqual([]);

  for (const { name, sections = {} } of STARTABLE) {
    const answers = {
      title: `New ${name}`,
      course: 'Mobile',
      starts: '2099-01-05',
      date: '2026-01-05',
    };
    const { location } = await jo.post(newHref(name), { ...SENT, ...answers });
    const path = location.replace('/office/website/', '');
    for (const heading of Object.keys(sections))
      expect(site.waiting(path)).toContain(`## ${heading}`);
    const preview = await jo.get(editHref(path, 'preview'));
    expect(preview.html).toContain(name === 'class' ? '5 January 2099' : `New ${name}`);
    site.editor.changes.discard(path);
  }

  await jo.post(editHref('stories/one.md', 'copy'), { ...SENT, title: 'Two' });
  expect(site.waiting('stories/two.md')).toBe(
    page('Words.', { title: 'Two', consent_given: '', previous_titles: '' }).replaceAll(
      ': \n',
      ':\n',
    ),
  );

  await jo.post(editHref(MOBILE, 'copy'), { ...SENT, title: 'Tablets' });
  await jo.post(newHref('class'), { ...SENT, course: 'Tablets', starts: '2099-01-05' });
  const screen = await jo.open('classes/tablets-2099-01-05.md');
  expect((await screen.type({ where: 'Room 2' })).marks).toEqual([]);
  expect(wordsIn((await screen.press('publish')).html)).toContain(
    'still waiting: Tablets Publish them together',
  );
  await screen.press('together');
  expect(await site.published()).toBe('live');
  expect(site.onDisk('training/tablets.md')).toBe(MOBILE_TEXT.replace('Mobile', 'Tablets'));
  expect(site.editor.changes.all().map(({ path }) => path)).toEqual(['stories/two.md']);
});

test('Back and Continue leads to the file that was made, and a second class is made only if asked for', async () => {
  const site = await startEditor();
  const { jo } = site;
  const paths = () => site.editor.changes.all().map(({ path }) => path);
  const addClass = (more = {}) =>
    jo.post(newHref('class'), { ...SENT, course: 'Mobile', starts: '2099-01-05', ...more });
  const [first, twin] = await Promise.all([addClass(), addClass()]);
  expect([twin.location, (await addClass()).location]).toEqual([first.location, first.location]);
  expect(paths()).toHaveLength(1);

  await (await jo.open(paths()[0])).type({ where: 'Room 2' });
  const asked = await addClass();
  expect(wordsIn(asked.html)).toContain('Mobile, 5 January 2099 is there already');
  const [, _another] = /value="([^"]*)" name="_another"|name="_another" value="([^"]*)"/
    .exec(asked.html)
    .filter(Boolean);
  const second = await addClass({ _another });
  expect((await addClass({ _another })).location).toBe(second.location);
  expect(paths()).toHaveLength(2);

  const addPage = () => jo.post(newHref('page'), { ...SENT, title: 'Open Day' });
  const { location } = await addPage();
  await (await jo.open('pages/open-day.md')).type({ summary: 'Come in.' });
  expect((await addPage()).location).toBe(location);
});

test('a rename changes the link that leads to the page, and no other on its line', async () => {
  const line = (title) =>
    `Our Mobile, [Mobile](https://example.org/Mobile) or [${title}](/training/Mobile), [${title} course](/training/mobile).`;
  const { jo, waiting } = await startEditor({
    'pages/more.md': page(line('Mobile'), { title: 'More' }),
  });
  const offer = await jo.submit(editHref(MOBILE, 'rename'), { ...SENT, title: 'Apps' });
  const mention = /name="mention"[^>]*checked[^>]*value="([^"]*)"/.exec(offer.html)[1];
  await jo.post(editHref(MOBILE, 'mentions'), { ...SENT, mention });
  expect(waiting('pages/more.md', MOBILE)).toContain(line('Apps'));
});

test('renaming keeps the address and updates the chosen mentions; deleting shows what links there', async () => {
  const site = await startEditor({
    'training/next.md': course({ title: 'Next', before: 'Mobile' }),
    'pages/kept.md': page('Our Mobile course.', { title: 'Kept' }),
    'classes/one.md': markdown({ course: 'Mobile', starts: '5 January 2099' }),
  });
  const { jo } = site;
  expect((await jo.submit(editHref(MOBILE, 'rename'), { ...SENT, title: 'Next' })).status).toBe(
    422,
  );
  const offer = await jo.submit(editHref(MOBILE, 'rename'), { ...SENT, title: 'Apps *4* You' });
  const boxes = offer.html.match(/<input[^>]*name="mention"[^>]*>/g);
  const chosen = boxes
    .filter((box) => box.includes('checked'))
    .map((box) => ['mention', /value="([^"]*)"/.exec(box)[1]]);
  expect([boxes.length, chosen.length]).toEqual([5, 3]);
  expect(wordsIn(offer.html)).toMatch(
    /More Would say “See Apps \*4\* You, our Mobile course.”.*Other words.*Kept Would say “Our Apps \*4\* You course.”/,
  );
  await jo.post(editHref(MOBILE, 'mentions'), [['_sent', 'yes'], ...chosen]);
  await (await jo.open(MOBILE)).press('publish');
  expect(await site.published()).toBe('live');
  expect(site.onDisk(MOBILE)).toMatch(/title: Apps \*4\* You\n[^]*previous_titles: Mobile\n/);
  expect(site.onDisk('pages/more.md')).toContain(
    'See [Apps \\*4\\* You](/training/mobile), our Mobile course.',
  );
  expect(site.onDisk('training/next.md')).toContain('before: Apps *4* You\n');
  expect(site.onDisk('classes/one.md')).toContain('course: Apps *4* You\n');
  expect(site.onDisk('pages/kept.md')).toContain('Our Mobile course.');

  const held = await jo.get(editHref(MOBILE, 'delete'));
  expect(wordsIn(held.html)).toMatch(/What links to it.*Course.*More.*Next: Before/);
  const version = site.editor.folder.version(MOBILE);
  await jo.post(editHref(MOBILE, 'delete'), { _version: version });
  expect(site.editor.changes.all()).toEqual([]);
  await jo.post(editHref(MOBILE, 'hide'), SENT);
  expect([await site.published(), site.onDisk(MOBILE)]).toEqual([
    'live',
    expect.stringContaining('draft: yes'),
  ]);

  await jo.post(editHref('pages/kept.md', 'delete'), {
    _version: site.editor.folder.version('pages/kept.md'),
  });
  expect([await site.published(), existsSync(join(site.env.CONTENT_DIR, 'pages/kept.md'))]).toEqual(
    ['live', false],
  );
  for (const action of ['delete', 'hide', 'rename'])
    expect((await jo.post(editHref('pages/home.md', action), SENT)).status).toBe(409);
});

test('an upload is judged by its bytes, loses its location, and goes live only if it is used', async () => {
  const policy = 'policies/fire.md';
  const site = await startEditor({ [policy]: page('The old rules.', { title: 'Fire' }) });
  const { jo } = site;
  const noise = { type: 'gaussian', mean: 128, sigma: 50 } as const;
  const photo = await sharp({
    create: { width: 800, height: 600, channels: 3, background: '#888', noise },
  })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '52/1 28/1 0/1' } })
    .jpeg()
    .toBuffer();

  for (const [name, bytes, wanted, words] of [
    ['a.jpg', Buffer.from('<script>'), 'picture', 'not a kind of picture'],
    ['a.jpg', photo.subarray(0, 20_000), 'picture', 'damaged'],
    ['a.jpg', PDF, 'picture', 'is a PDF'],
    ['a.svg', Buffer.from(DRAWING.replace('></', '><script/></')), 'picture', 'has scripts'],
    ['a.pdf', photo, 'pdf', 'is not a PDF'],
    ['a.pdf', PDF.subarray(0, 9), 'pdf', 'cut short'],
    ['a.pdf', Buffer.alloc(0), 'pdf', 'is empty'],
    ['a.pdf', Buffer.alloc(LARGEST_UPLOAD + 1), 'pdf', 'over the limit of 30 MB'],
  ]) {
    expect((await jo.upload(MOBILE, name, bytes, wanted)).problem).toContain(words);
  }
  expect(site.editor.changes.all()).toEqual([]);

  const screen = await jo.open(MOBILE);
  const spare = await jo.upload(MOBILE, 'spare.svg', Buffer.from(DRAWING));
  const { path } = await jo.upload(MOBILE, '../../Front Door.png', photo);
  expect(path).toMatch(/^pictures\/front-door-\w{6}\.jpg$/);
  expect((await screen.type({ picture: path })).marks[0].message).toContain('needs a description');
  await screen.type({ picture_description: 'Our door' });
  await screen.press('publish');
  expect(await site.published()).toBe('live');
  const stored = await sharp(join(site.env.CONTENT_DIR, path)).metadata();
  expect([stored.width, stored.height, stored.exif, stored.xmp]).toEqual([
    600,
    800,
    undefined,
    undefined,
  ]);
  expect(existsSync(join(site.env.CONTENT_DIR, spare.path))).toBe(false);

  const fire = await jo.open(policy);
  await fire.type({ upload: (await jo.upload(policy, 'Fire 2027.pdf', PDF, 'pdf')).path });
  expect(wordsIn((await fire.press('publish')).html)).toContain(
    'Say what should happen to the online text',
  );
  await fire.press('publish', { _online_text: 'remove' });
  expect(await site.published()).toBe('live');
  expect(site.onDisk(policy)).toMatch(/upload: documents\/fire-2027-\w{6}\.pdf\n---\n\n$/);
});

test('a mistake made by hand is named as elsewhere, and only its mending is published alongside', async () => {
  const site = await startEditor({
    'pages/broken.md': page('Words.', { title: 'Broken', sumary: 'x' }),
    'pages/spare.md': page('Words.', { title: 'Spare' }),
    'pages/target.md': page('## Old', { title: 'Target' }),
    'pages/linking.md': page('[Go](/target#old)', { title: 'Linking' }),
  });
  const { jo } = site;
  const _version = site.editor.folder.version('pages/spare.md');
  const refused = await jo.submit(editHref('pages/spare.md', 'delete'), { _version });
  expect(wordsIn(refused.html)).toMatch(/It cannot be deleted yet.*Broken.*sumary/);
  expect(site.editor.changes.all()).toEqual([]);

  const mobile = await jo.open(MOBILE);
  expect((await mobile.type({ fee: '20' })).checked.problems).toHaveLength(1);
  expect(wordsIn((await jo.get(editHref(MOBILE))).html)).toContain('1 thing elsewhere');
  // These two need each other, and have nothing to do with Mobile.
  const target = await jo.open('pages/target.md');
  await target.type({ body: '## New' });
  await (await jo.open('pages/linking.md')).type({ body: '[Go](/target#new)' });
  await (
    await jo.open('pages/broken.md')
  ).type({ whole_file: page('Words.', { title: 'Broken' }) });
  expect(wordsIn((await mobile.press('publish')).html)).toContain(
    'still waiting: Broken Publish them',
  );
  await mobile.press('together');
  expect(await site.published()).toBe('live');
  await target.press('together');
  expect([await site.published(), site.editor.changes.all()]).toEqual(['live', []]);
});

test('a title that another course has is marked on Title, whichever file comes first', async () => {
  const { jo } = await startEditor({ 'training/web.md': course({ title: 'Web' }) });
  for (const [path, title] of [
    [MOBILE, 'Web'],
    ['training/web.md', 'Mobile'],
  ]) {
    const screen = await jo.open(path);
    const { marks } = await screen.type({ title });
    expect(marks).toContainEqual(expect.objectContaining({ field: ['title', 'Title'] }));
    await screen.type({ title: title === 'Web' ? 'Mobile' : 'Web' });
  }
});

test('hiding a class advises cancelling it, if it is not going ahead', async () => {
  const { jo } = await startEditor({
    'classes/june.md': markdown({ course: 'Mobile', starts: '1 June 2099' }),
  });
  expect((await jo.get(editHref('classes/june.md', 'hide'))).html).toContain('cancel it instead');
});
