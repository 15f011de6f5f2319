import { page } from '@/lib/content/test-support/folder';
import { editHref } from '../model/hrefs';
import { MOBILE, startEditor } from '../test-support/editor';
import { hugeScan, plainPicture } from '../test-support/pictures';

test('a name whose accents are separate characters, as on a Mac, works', async () => {
  const [cafe, menu] = ['pages/cafe\u0301.md', 'pictures/me\u0301nu.jpg'];
  const photo = await plainPicture(60, 40).jpeg().toBuffer();
  const site = await startEditor({ [cafe]: page('Words.', { title: 'Tea' }), [menu]: photo });
  const { jo } = site;
  expect((await jo.get('/office/website/')).html).toContain(`href="${editHref(cafe)}"`);

  const screen = await jo.open(cafe);
  expect((await screen.type({ order: 'first' })).marks).toHaveLength(1);
  const { path } = await jo.upload(cafe, 'cafe\u0301.jpg', photo);
  expect(path).toMatch(/^pictures\/caf\u00E9-\w{6}\.jpg$/);
  const fields = { order: '', picture: path, picture_description: 'Our tables' };
  const { marks, preview } = await screen.type(
    { ...fields, body: `![The menu](${menu})` },
    { _pictures: '' },
  );
  expect([marks, preview.html]).toEqual([[], expect.stringContaining('alt="The menu"')]);
  await screen.press('publish');
  expect(await site.published()).toBe('live');
  expect(Object.keys(site.content())).toEqual(expect.arrayContaining([cafe, path]));
});

test('a picture that must be decoded whole has a limit, and a camera’s JPEG has none', async () => {
  const { jo } = await startEditor();
  expect((await jo.upload(MOBILE, 'scan.jpg', await hugeScan())).problem).toBe(
    '"scan.jpg" is 101 megapixels, and the limit is 52. Save a smaller copy.',
  );

  const camera = await plainPicture(9248, 6936).jpeg({ optimiseCoding: false }).toBuffer();
  expect((await jo.upload(MOBILE, 'camera.jpg', camera)).status).toBe(200);
});
