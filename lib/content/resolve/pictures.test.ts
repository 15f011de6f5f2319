import { rmSync, truncateSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { mediaType, renderPicture } from '@/lib/assets/pictures/render';
import { readContent } from '../load';
import {
  contentWith,
  course,
  DRAWING,
  folderWith,
  htmlOf,
  news,
  only,
  page,
  problemsWith,
  site,
} from '../test-support/folder';
import { wordForTextEditor } from '../wording';

const plain = (width, height, background = 'red', channels = 3) =>
  sharp({ create: { width, height, channels, background } });

/** Stored on its side, with its blue edge on the left, as a phone held upright stores it. */
async function phonePhoto() {
  const edge = await plain(200, 900, 'blue').png().toBuffer();
  return plain(1200, 900)
    .composite([{ input: edge, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '52/1 28/1 0/1' } })
    .jpeg()
    .toBuffer();
}

const pictured = (picture) => page('Words.', { picture, picture_description: 'Our door' });

test('a phone photo is published upright, in several sizes and formats, with no metadata', async () => {
  const photo = await phonePhoto();
  expect((await sharp(photo).metadata()).exif).toBeDefined();
  const { pages, pictureFiles } = await contentWith({
    'pages/news.md': pictured('IMG_1.jpg'),
    'pictures/IMG_1.JPG': photo,
  });
  const { picture } = pages.find(({ title }) => title === 'News');
  expect(picture).toMatchObject({ alt: 'Our door', width: 900, height: 1200 });
  expect(picture.sources.map(({ type }) => type)).toEqual(['image/avif', 'image/webp']);
  expect(picture.sources[0].srcset).toMatch(/^\S+ 400w, \S+ 800w, \S+ 900w$/);

  const addresses = [
    picture.src,
    ...picture.sources.flatMap(({ srcset }) => srcset.match(/\/\S+/g)),
  ];
  for (const address of addresses) {
    const file = pictureFiles[path.posix.basename(address)];
    const [bytes, type] = [await renderPicture(file), mediaType(file.format)];
    const { width, height, exif, xmp } = await sharp(bytes).metadata();
    expect({ type, width, exif, xmp }).toEqual({ type: `image/${file.format}`, width: file.width });
    expect(height / width).toBeCloseTo(4 / 3, 1);
    const topRight = { left: width - 5, top: 5, width: 1, height: 1 };
    const [red, , blue] = await sharp(bytes).extract(topRight).raw().toBuffer();
    expect(blue).toBeGreaterThan(red);
  }
});

test('a converted picture is kept, and a changed one gets a new address', async () => {
  const read = async (colour) => {
    const { pictureFiles } = await contentWith({
      'pages/news.md': pictured('a.png'),
      'a.png': await plain(50, 50, colour).png().toBuffer(),
    });
    return Object.entries(pictureFiles).find(([name]) => name.endsWith('.webp'));
  };
  const [name, file] = await read('red');
  const first = await renderPicture(file);
  rmSync(file.original);
  expect(await renderPicture(file)).toEqual(first);
  expect((await read('blue'))[0]).not.toBe(name);
});

test('a logo keeps its clear ground, and is not enlarged', async () => {
  const logo = await plain(120, 40, '#0000', 4).png().toBuffer();
  expect((await news(pictured('logo.png'), { 'logo.png': logo })).picture).toMatchObject({
    src: expect.stringMatching(/-120\.png$/),
    width: 120,
    height: 40,
  });
});

test.each([
  'front door.jpg',
  'front%20door.jpg',
  'pictures/Front Door.JPG',
  '../pictures/front door.jpg',
  'pictures\\front door.jpg',
  '/content/pictures/front door.jpg',
])('the text can name a picture as %s', async (name) => {
  const html = await htmlOf(`![Our "blue" door](${name})`, {
    'pictures/front door.jpg': await plain(60, 40).jpeg().toBuffer(),
  });
  expect(html).toMatch(/^<p><picture><source type="image\/avif" srcset="\/pictures\/news-/);
  expect(html).toContain('alt="Our &quot;blue&quot; door" width="60" height="40" loading="lazy">');
});

test('a picture is named after the title of its page, and never after a file', async () => {
  const fields = { picture: 'Amina Khan.jpg', picture_description: 'A learner' };
  const { pictureFiles } = await contentWith({
    'stories/amina-khan.md': page('![Her drawing](amina.svg) ![Her desk](illustrations/khan.jpg)', {
      ...fields,
      title: 'A New Start',
      consent_given: '1 June 2020',
    }),
    'site.md': site({ logo: 'amina.svg' }),
    'pictures/Amina Khan.jpg': await plain(60, 40).jpeg().toBuffer(),
    'illustrations/khan.jpg': await plain(50, 40).jpeg().toBuffer(),
    'amina.svg': DRAWING,
  });
  const names = Object.keys(pictureFiles);
  expect(names.join()).not.toMatch(/amina|khan/i);
  expect(names.filter((name) => name.startsWith('a-new-start-'))).toHaveLength(7);
  expect(names).toContainEqual(expect.stringMatching(/^site-\w+\.svg$/));
});

describe('illustrations', () => {
  const pictureFor = async (files) =>
    (await contentWith({ 'training/email.md': course(), ...files })).courses[0].picture;

  test("a course has its own picture, else its own drawing, else its subject's", async () => {
    const own = { 'illustrations/email.svg': DRAWING };
    const named = {
      'training/email.md': course({ picture: 'b.svg', picture_description: 'A class' }),
      'b.svg': DRAWING,
    };
    expect(await pictureFor({})).toMatchObject({
      src: expect.stringMatching(/^\/pictures\/data-/),
      alt: '',
      width: 480,
      height: 360,
      sources: [],
    });
    expect((await pictureFor(own)).src).toMatch(/^\/pictures\/email-/);
    expect((await pictureFor({ ...own, ...named })).original).toMatch(/b\.svg$/);
  });

  test('a photograph takes the place of the drawing with its name', async () => {
    const photo = { 'illustrations/data.jpg': await plain(60, 40).jpeg().toBuffer() };
    expect((await pictureFor(photo)).src).toMatch(/\.jpeg$/);
    expect((await news(pictured('illustrations/data.svg'), photo)).picture.src).toMatch(/\.jpeg$/);
  });
});

describe('a picture stops the check', () => {
  test.each([
    ['![A door](dor.svg)', 'Did you mean "door.svg"?'],
    ['![](door.svg)', 'needs a description'],
    ['![IMG_2041](door.svg)', 'needs a description'],
    ['![A door](https://example.org/door.jpg)', 'Put a copy in content/pictures'],
    ['![A door](../../outside.jpg)', 'There is no'],
    ['![A door](twin.svg)', 'could mean "a/twin.svg" or "b/twin.svg"'],
    ['![A door](words.jpg)', 'is damaged'],
    ['![A door](phone.heic)', 'HEIC'],
    ['![A door](active.svg)', 'has scripts'],
  ])('when the text has %s', async (typed, words) => {
    const problems = await problemsWith({
      'pages/news.md': page(typed),
      'door.svg': DRAWING,
      'a/twin.svg': DRAWING,
      'b/twin.svg': DRAWING,
      'words.jpg': 'Words.',
      'phone.heic': 'Words.',
      'active.svg': DRAWING.replace('></', '><script>alert(1)</script></'),
    });
    expect(problems).toEqual(only('pages/news.md:6', words));
  });

  const drawing = (inside, attributes = '') => DRAWING.replace('></', `${attributes}>${inside}</`);

  test.each([
    drawing('<a-b:script>alert(1)</a-b:script>', ' xmlns:a-b="http://www.w3.org/2000/svg"'),
    drawing('<h:iframe/>', ' xmlns:h="http://www.w3.org/1999/xhtml"'),
    drawing('<foreignObject/>'),
    drawing('<g\nonclick="x()"/>'),
    drawing('<a q:href="&#106;avascript:x()"/>', ' xmlns:q="http://www.w3.org/1999/xlink"'),
    drawing('<a href="#a"><set attributeName="href" to="https://example.org"/></a>'),
    drawing('<image href="https://example.org/a.png"/>'),
    drawing('<style>g { fill: url(https://example.org/a) }</style>'),
    `<?xml-stylesheet href="a.css"?>${DRAWING}`,
    `<!DOCTYPE svg [<!ATTLIST svg onload CDATA "x()">]>${DRAWING}`,
  ])('when it is %s', async (svg) => {
    const files = { 'pages/news.md': pictured('a.svg'), 'a.svg': svg };
    expect(await problemsWith(files)).toEqual(only('pages/news.md:4', 'has scripts or links'));
  });

  test('but not for the notes that a drawing program leaves', async () => {
    const svg = drawing(
      '<s:namedview/><linearGradient id="a"/><style>g { fill: url("#a") }</style><use href="#a"/>',
      ' xmlns:s="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" s:docname="Donate.svg"',
    );
    expect(await problemsWith({ 'pages/news.md': pictured('a.svg'), 'a.svg': svg })).toEqual([]);
  });

  test('when its field has no description', async () => {
    const files = { 'pages/news.md': page('Words.', { picture: 'a.svg' }), 'a.svg': DRAWING };
    expect(await problemsWith(files)).toEqual(only('pages/news.md:4', '"picture_description:"'));
  });

  test('when it was cut short in copying', async () => {
    const photo = await phonePhoto();
    const files = {
      'pages/news.md': pictured('a.jpg'),
      'a.jpg': photo.subarray(0, photo.length / 2),
    };
    expect(await problemsWith(files)).toEqual(only('pages/news.md:4', 'is damaged'));
  });

  test('when it is over 30 MB', async () => {
    const folder = folderWith({ 'pages/news.md': pictured('a.jpg'), 'a.jpg': '' });
    truncateSync(path.join(folder, 'a.jpg'), 31 * 2 ** 20);
    expect(wordForTextEditor((await readContent(folder)).problems[0])).toContain(
      'is 31 MB, and the limit is 30 MB',
    );
  });
});
