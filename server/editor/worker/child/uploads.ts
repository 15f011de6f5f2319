/** Judges an upload by its bytes, whatever its name says, and keeps only the picture in a photo. */
import { readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import sharp from 'sharp';
import { fingerprint } from '@/lib/assets/cache';
import { RECIPE } from '@/lib/assets/pictures/render';
import { Mistake, quote } from '@/lib/content/problems';
import { faultFor, measure } from '@/lib/content/read/pictures';
import { shortName } from '@/lib/content/starter';

/** This leaves room for the widest copy that a page uses, whichever way up the photo is. */
const LONGEST_SIDE = RECIPE.widths.at(-1)! * 1.5;

function isPdf(bytes: Buffer): boolean {
  return bytes.subarray(0, 1024).includes('%PDF-');
}

function checkedPdf(bytes: Buffer): [Buffer, string] {
  if (!isPdf(bytes)) throw new Mistake('is not a PDF. Open it and choose "Save as PDF".');
  if (bytes.subarray(-2048).includes('%%EOF')) return [bytes, 'pdf'];
  throw new Mistake('has been cut short. Open it and save it as a PDF again.');
}

/** sharp copies none of a camera's notes unless it is asked to, so the location is left behind. */
async function cleanPicture(bytes: Buffer): Promise<[Buffer, string]> {
  if (isPdf(bytes)) throw new Mistake('is a PDF, and a picture is needed here.');
  const { drawing, transparent } = await measure(bytes);
  // A drawing may have a photo inside it, with that photo's location.
  if (drawing && !/data:|<[\w:]*metadata/i.test(bytes.toString())) return [bytes, 'svg'];
  const picture = sharp(bytes, { failOn: 'truncated' })
    .autoOrient()
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: !drawing });
  return transparent || drawing
    ? [await picture.png().toBuffer(), 'png']
    : [await picture.jpeg({ quality: 88 }).toBuffer(), 'jpg'];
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
