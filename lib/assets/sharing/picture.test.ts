import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Picture } from '@/lib/model/entries';
import { scratchFolder, writePhotograph } from '../pdf/test-support/scratch';
import { WINDOW } from './card';
import { sharingPicture } from './picture';

const inScratch = scratchFolder();
const WORDS = { title: 'A+', label: 'CompTIA', subject: 'cloud', siteName: 'Charity' } as const;

async function drawing(fill: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path fill="${fill}" d="M0 0h4v3H0z"/></svg>`;
  await writeFile(inScratch('drawing.svg'), svg);
  return inScratch('drawing.svg');
}

const make = (original: string, changes = {}) =>
  sharingPicture({ ...WORDS, ...changes, illustration: { original } as Picture });

async function colourInWindow(png: Buffer) {
  const pixel = { left: WINDOW.left + 200, top: WINDOW.top + 150, width: 1, height: 1 };
  return (await sharp(png).extract(pixel).raw().toBuffer()).toString('hex');
}

test.each([
  ['a drawing', () => drawing('#f00')],
  ['a heavy photograph', () => writePhotograph(inScratch('photo.jpg'))],
])('%s gives a 1200 × 630 PNG of under 100 KB', async (_, original) => {
  const png = await make(await original());
  expect(await sharp(png).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
  expect(png.length).toBeLessThan(100_000);
});

test('a picture stays the same until its words or its illustration change', async () => {
  const first = await make(await drawing('#f00'));
  expect(await colourInWindow(first)).toBe('ff0000');
  expect((await make(await drawing('#f00'))).equals(first)).toBe(true);

  expect((await make(await drawing('#f00'), { title: 'B+' })).equals(first)).toBe(false);
  expect(await colourInWindow(await make(await drawing('#00f')))).toBe('0000ff');
});

test('a portrait photograph keeps its top', async () => {
  const head = { width: 400, height: 300, channels: 3, background: '#f00' } as const;
  await sharp({ create: head })
    .extend({ bottom: 900, background: '#00f' })
    .toFile(inScratch('tall.png'));
  expect(await colourInWindow(await make(inScratch('tall.png')))).toBe('ff0000');
});

test('a title is never read as markup', async () => {
  const title = '</svg> & <rect width="1200" height="630"/>';
  expect(await colourInWindow(await make(await drawing('#f00'), { title }))).toBe('ff0000');
});
