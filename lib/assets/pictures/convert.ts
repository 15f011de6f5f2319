/** Decodes every picture that an editor gives us, in as little memory as it allows. */
import sharp, { type Metadata, type Sharp } from 'sharp';

// sharp would keep each picture that it has decoded, which can be hundreds of megabytes.
sharp.cache(false);

/** Reads the header alone, which is quick whatever the size. */
export function readHeader(picture: Buffer | string): Promise<Metadata> {
  return sharp(picture).metadata();
}

/** A camera's JPEG is decoded a few rows at a time. A progressive one must be held whole. */
export function isDecodedWhole({ format, isProgressive }: Metadata): boolean {
  return isProgressive || !['jpeg', 'png', 'svg'].includes(format);
}

let queue: Promise<unknown> = Promise.resolve();

/** `steps` are given the picture upright. sharp copies no metadata, so the location is left behind. */
export async function convertPicture(
  picture: Buffer | string,
  steps: (upright: Sharp) => Sharp,
): Promise<Buffer> {
  // Many phones write a slightly irregular JPEG, which is no reason to stop.
  const convert = (): Promise<Buffer> =>
    steps(sharp(picture, { failOn: 'truncated' }).autoOrient()).toBuffer();
  if (!isDecodedWhole(await readHeader(picture))) return convert();

  // These take turns, so that only one is in memory at a time.
  const converted = queue.then(convert);
  queue = converted.catch(() => {});
  return converted;
}
