/** Opens a picture to learn its size, and to be sure that the build will be able to convert it. */
import { readFile } from 'node:fs/promises';
import { cached, fingerprint } from '@/lib/assets/cache';
import { RECIPE } from '@/lib/assets/pictures/render';
import { remember } from '../files/remember';
import type { ContentFile } from '../files/scan';
import { LIMITS } from '../limits';
import { Mistake } from '../problems';
import { megabytes } from '../wording';

export interface Facts {
  hash: string;
  /** Once it is upright. */
  width: number;
  height: number;
  drawing: boolean;
  transparent: boolean;
}

/** A fault finishes a sentence that begins with the picture's name. */
export type Inspection = Facts | { fault: string };

const SAVE_AGAIN = 'Save it again as a JPEG or PNG.';
/** A drawing is served as it is, so it must hold nothing that runs or that fetches. */
const ACTIVE_SVG =
  /<(\w+:)?(script|foreignObject)|<!ENTITY|\son[a-z]+\s*=|javascript:|@import|href\s*=\s*["'](?!#|data:image\/)/i;

function drawingSize(svg: string): { width: number; height: number } | undefined {
  if (ACTIVE_SVG.test(svg)) throw new Mistake('has scripts or links in it. Save it as a PNG.');
  const tag = /<svg\s[^>]*>/.exec(svg)?.[0] ?? '';
  if (!tag.includes('http://www.w3.org/2000/svg')) {
    throw new Mistake('is not a drawing that browsers can show. Save it as a PNG.');
  }
  const box = /viewBox\s*=\s*["']([^"']+)/.exec(tag)?.[1] ?? '';
  const [, , width, height] = box
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return width && height ? { width: Math.ceil(width), height: Math.ceil(height) } : undefined;
}

async function measure(bytes: Buffer): Promise<Omit<Facts, 'hash'>> {
  // Loaded only for a picture that is new, which keeps the usual check quick.
  const { default: sharp } = await import('sharp');
  const { format, autoOrient, hasAlpha, pages = 1 } = await sharp(bytes).metadata();
  if (format === 'svg') {
    return { ...(drawingSize(bytes.toString()) ?? autoOrient), drawing: true, transparent: true };
  }
  if (pages > 1 && ['gif', 'webp'].includes(format)) {
    throw new Mistake(`is animated, and only still pictures are shown. ${SAVE_AGAIN}`);
  }
  // A file that was cut short has a good header, so only decoding it will tell.
  await sharp(bytes, { failOn: 'truncated' }).resize(16, 16).raw().toBuffer();
  return { ...autoOrient, drawing: false, transparent: hasAlpha };
}

function faultFor(error: unknown, { path }: ContentFile): string {
  if (error instanceof Mistake) return error.message;
  if (/\.hei[cf]$/i.test(path)) return `is in the iPhone's HEIC format. ${SAVE_AGAIN}`;
  if (String(error).includes('pixel limit')) return 'has too many pixels. Save a smaller copy.';
  return `is damaged, or is not a kind of picture that can be used. ${SAVE_AGAIN}`;
}

async function inspect(file: ContentFile): Promise<Inspection> {
  if (file.size > LIMITS.uploadBytes) {
    const limit = megabytes(LIMITS.uploadBytes);
    return { fault: `is ${megabytes(file.size)}, and the limit is ${limit}. Save a smaller copy.` };
  }
  try {
    const bytes = await readFile(/*turbopackIgnore: true*/ file.absolute);
    const hash = fingerprint(JSON.stringify(RECIPE), bytes);
    const json = await cached(`${hash}.json`, async () =>
      Buffer.from(JSON.stringify(await measure(bytes))),
    );
    return { hash, ...(JSON.parse(json.toString()) as Omit<Facts, 'hash'>) };
  } catch (error) {
    return { fault: faultFor(error, file) };
  }
}

/** One at a time, so that a folder of photographs is never in memory all at once. */
export async function inspectAll(files: ContentFile[]): Promise<Map<ContentFile, Inspection>> {
  const inspections = new Map<ContentFile, Inspection>();
  for (const file of files) inspections.set(file, await remember(file, inspect));
  return inspections;
}
