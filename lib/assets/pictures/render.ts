import { readFile } from 'node:fs/promises';
import type { PictureFile } from '@/lib/model/entries';
import { cached } from '../cache';

/** Part of every picture's name, so a change here reaches browsers that kept the old files. */
export const RECIPE = {
  widths: [400, 800, 1200, 1600],
  avif: { quality: 50, effort: 2 },
  webp: { quality: 75 },
  jpeg: { quality: 75, mozjpeg: true },
  png: { palette: true },
};

export function mediaType(format: PictureFile['format']): string {
  return format === 'svg' ? 'image/svg+xml' : `image/${format}`;
}

/** Upright and resized, and without its metadata. */
export async function renderPicture(file: PictureFile): Promise<Buffer> {
  const { original, hash, format, width } = file;
  const read = (): Promise<Buffer> => readFile(/*turbopackIgnore: true*/ original);
  if (format === 'svg') return read();

  return cached(`${hash}-${width}.${format}`, async () => {
    const { convertPicture } = await import('./convert');
    return convertPicture(await read(), (picture) =>
      picture.resize({ width }).toFormat(format, RECIPE[format]),
    );
  });
}
