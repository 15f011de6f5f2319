/** Judges an upload by its bytes, whatever its name says, and keeps only the picture in a photo. */
import { readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Sharp } from 'sharp';
import { fingerprint } from '@/lib/assets/cache';
import { convertPicture, isDecodedWhole, readHeader } from '@/lib/assets/pictures/convert';
import { RECIPE } from '@/lib/assets/pictures/render';
import { Mistake, quote } from '@/lib/content/problems';
import { faultFor, measure } from '@/lib/content/read/pictures';
import { shortName } from '@/lib/content/starter';

/** This leaves room for the widest copy that a page uses, whichever way up the photo is. */
const LONGEST_SIDE = RECIPE.widths.at(-1)! * 1.5;

/** For a picture that is decoded whole, at about 6 MB each. A "50-megapixel" photo has up to 51. */
const MOST_MEGAPIXELS = 52;

function isPdf(bytes: Buffer): boolean {
  return bytes.subarray(0, 1024).includes('%PDF-');
}

function checkedPdf(bytes: Buffer): [Buffer, string] {
  if (!isPdf(bytes)) throw new Mistake('is not a PDF. Open it and choose "Save as PDF".');
  if (bytes.subarray(-2048).includes('%%EOF')) return [bytes, 'pdf'];
  throw new Mistake('has been cut short. Open it and save it as a PDF again.');
}

async function checkPixels(bytes: Buffer): Promise<void> {
  const header = await readHeader(bytes);
  const megapixels = Math.ceil((header.width * header.height) / 1e6);
  if (megapixels <= MOST_MEGAPIXELS || !isDecodedWhole(header)) return;
  throw new Mistake(
    `is ${megapixels} megapixels, and the limit is ${MOST_MEGAPIXELS}. Save a smaller copy.`,
  );
}

async function cleanPicture(bytes: Buffer): Promise<[Buffer, string]> {
  if (isPdf(bytes)) throw new Mistake('is a PDF, and a picture is needed here.');
  await checkPixels(bytes);
  const { drawing, transparent } = await measure(bytes);
  // A drawing may have a photo inside it, with that photo's location.
  if (drawing && !/data:|<[\w:]*metadata/i.test(bytes.toString())) return [bytes, 'svg'];
  const resized = (picture: Sharp): Sharp =>
    picture.resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: !drawing });
  return transparent || drawing
    ? [await convertPicture(bytes, (picture) => resized(picture).png()), 'png']
    : [await convertPicture(bytes, (picture) => resized(picture).jpeg({ quality: 88 })), 'jpg'];
}

export async function cleanUpload(
  file: string,
  name: string,
  wanted: string,
): Promise<{ path: string; bytes: Buffer }> {
  const sent = await readFile(file);
  try {
    const [bytes, ending] = wanted === 'pdf' ? checkedPdf(sent) : await cleanPicture(sent);
    // Two files with one name never meet, and the same file sent twice is kept once.
    const stem = `${shortName(parse(name).name)}-${fingerprint(bytes).slice(0, 6)}`;
    return { path: `${wanted === 'pdf' ? 'documents' : 'pictures'}/${stem}.${ending}`, bytes };
  } catch (error) {
    throw new Mistake(`${quote(name)} ${faultFor(error, { path: name })}`);
  }
}
