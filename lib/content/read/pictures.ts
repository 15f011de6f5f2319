/** Opens a picture to learn its size, and to be sure that the build will be able to convert it. */
import { readFile } from 'node:fs/promises';
import { cached, fingerprint } from '@/lib/assets/cache';
import { RECIPE } from '@/lib/assets/pictures/render';
import { LIMITS, Mistake, tooLarge } from '../problems';
import { readOnce, type DiskFile } from './files';

export interface PictureFacts {
  hash: string;
  /** Once it is upright. */
  width: number;
  height: number;
  drawing: boolean;
  transparent: boolean;
}

/** A fault finishes a sentence that begins with the picture's name. */
export type Inspection = PictureFacts | { fault: string };

export const PICTURE = /\.(jpe?g|jfif|png|webp|avif|gif|tiff?|svg|hei[cf]|bmp)$/i;
const SAVE_AGAIN = 'Save it again as a JPEG or PNG.';

export async function measure(bytes: Buffer): Promise<Omit<PictureFacts, 'hash'>> {
  // sharp is loaded only for a picture that is new, which keeps the usual check quick.
  const { convertPicture, readHeader } = await import('@/lib/assets/pictures/convert');
  const { format, autoOrient, hasAlpha, pages = 1 } = await readHeader(bytes);
  const drawing = format === 'svg';
  const size = (drawing && (await import('./drawings')).checkDrawing(bytes)) || autoOrient;
  if (pages > 1 && ['gif', 'webp'].includes(format)) {
    throw new Mistake(`is animated, and only still pictures are shown. ${SAVE_AGAIN}`);
  }
  // A file that was cut short has a good header, so only decoding it will tell.
  await convertPicture(bytes, (picture) => picture.resize(16, 16).raw());
  return { ...size, drawing, transparent: hasAlpha };
}

export function faultFor(error: unknown, { path }: Pick<DiskFile, 'path'>): string {
  if (error instanceof Mistake) return error.message;
  if (/\.hei[cf]$/i.test(path)) return `is in the iPhone's HEIC format. ${SAVE_AGAIN}`;
  if (String(error).includes('pixel limit')) return 'has too many pixels. Save a smaller copy.';
  return `is damaged, or is not a kind of picture that can be used. ${SAVE_AGAIN}`;
}

async function inspect(file: DiskFile): Promise<Inspection> {
  if (file.size > LIMITS.uploadBytes) return { fault: tooLarge(file.size) };
  try {
    const bytes = await readFile(/*turbopackIgnore: true*/ file.absolute);
    const hash = fingerprint(JSON.stringify(RECIPE), bytes);
    const json = await cached(`facts-${hash}.json`, async () =>
      Buffer.from(JSON.stringify(await measure(bytes))),
    );
    return { hash, ...(JSON.parse(json.toString()) as Omit<PictureFacts, 'hash'>) };
  } catch (error) {
    return { fault: faultFor(error, file) };
  }
}

/** One at a time, so that a folder of photographs is never in memory all at once. */
export async function inspectAll(files: DiskFile[]): Promise<Map<DiskFile, Inspection>> {
  const inspections = new Map<DiskFile, Inspection>();
  const pictures = files.filter(({ path }) => PICTURE.test(path));
  for (const file of pictures) inspections.set(file, await readOnce(file, inspect));
  return inspections;
}
