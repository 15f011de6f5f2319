/** The picture that chat apps and social networks show beside a link. */
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Picture } from '@/lib/model/entries';
import { cached, cachedData, fingerprint, nameInBuild } from '../cache';
import { colour } from '../colours';
import { convertPicture, readHeader } from '../pictures/convert';
import { CARD, cardSvg, WINDOW, type CardWords } from './card';

const SIZE_BUDGET = 100_000;

/** Best first. A drawing fits at once; a photograph may need fewer colours, and less grain. */
const ENCODINGS = [
  { palette: false },
  { palette: true, dither: 0, effort: 3 },
  { palette: true, dither: 0, effort: 3, quality: 60 },
  { palette: true, dither: 0, effort: 3, colours: 16 },
];

/** A face is usually near the top of a photograph. */
const CROP = 'top';

async function paint(card: string, illustration: Buffer, ground: string): Promise<Buffer> {
  const { left, top, width, height } = WINDOW;
  const { format } = await readHeader(illustration);
  const fit = format === 'svg' ? 'contain' : 'cover';
  const view = await convertPicture(illustration, (picture) =>
    picture
      .resize(width, height, {
        fit,
        position: fit === 'cover' ? CROP : 'centre',
        background: ground,
      })
      .png({ compressionLevel: 0 }),
  );
  const pixels = await sharp({ create: { ...CARD, channels: 3, background: ground } })
    .composite([{ input: view, left, top }, { input: Buffer.from(card) }])
    .removeAlpha()
    .raw()
    .toBuffer();

  let png = Buffer.alloc(0);
  for (const encoding of ENCODINGS) {
    png = await sharp(pixels, { raw: { ...CARD, channels: 3 } })
      .png(encoding)
      .toBuffer();
    if (png.length < SIZE_BUDGET) break;
  }
  return png;
}

/** A 1200 × 630 PNG of under 100 KB. */
export async function sharingPicture({
  illustration,
  ...words
}: CardWords & { illustration: Picture }): Promise<Buffer> {
  const card = cachedData(nameInBuild('card', words), () => cardSvg(words));
  const original = await readFile(/*turbopackIgnore: true*/ illustration.original);
  // The card holds the words, colours and layout, so a change to any of them is noticed.
  const name = fingerprint(card, original, JSON.stringify([ENCODINGS, CROP, sharp.versions.sharp]));
  return cached(`sharing-${name}.png`, () => paint(card, original, colour('tint', words.subject)));
}
