/** The site's icons, made from the charity's logo. They replace those in public/. */
import type { Picture } from '@/lib/model/entries';
import { convertPicture } from './convert';

/** On white, since a phone fills a clear ground with black. */
function square(original: string, size: number): Promise<Buffer> {
  const margin = Math.round(size / 16);
  const background = '#fff';
  return convertPicture(original, (logo) =>
    logo
      .flatten({ background })
      .resize(size - 2 * margin, size - 2 * margin, { fit: 'contain', background })
      .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
      .png({ palette: true }),
  );
}

/** An .ico file may hold a PNG, after a header that gives its size and where it starts. */
function ico(png: Buffer, size: number): Buffer {
  const header = Buffer.from([
    0,
    0,
    1,
    0,
    1,
    0,
    size,
    size,
    0,
    0,
    1,
    0,
    32,
    0,
    0,
    0,
    0,
    0,
    22,
    0,
    0,
    0,
  ]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}

export async function iconsFrom({ original }: Picture): Promise<Record<string, Buffer | string>> {
  const small = await square(original, 48);
  const image = `<image width="48" height="48" href="data:image/png;base64,${small.toString('base64')}"/>`;
  return {
    'apple-icon.png': await square(original, 180),
    'favicon.ico': ico(small, 48),
    'icon.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">${image}</svg>`,
  };
}
