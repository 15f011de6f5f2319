import path from 'node:path';
import sharp from 'sharp';

export interface Jpeg {
  bytes: Buffer;
  /** Its natural size on paper, whatever the quality. */
  width: number;
  height: number;
}

export interface Quality {
  pixels: number;
  quality: number;
}

/** Best first. A document takes the best that keeps it small. */
export const QUALITIES: Quality[] = [
  { pixels: 1100, quality: 75 },
  { pixels: 800, quality: 60 },
  { pixels: 560, quality: 50 },
  { pixels: 400, quality: 40 },
  { pixels: 280, quality: 35 },
];

const POINTS_PER_PIXEL = 0.75;

/** Upright, on white, and without the camera's notes. */
export async function toJpeg(file: string, { pixels, quality }: Quality): Promise<Jpeg> {
  try {
    const { format, autoOrient } = await sharp(file).metadata();
    const bytes = await sharp(file, { failOn: 'truncated' })
      .autoOrient()
      .resize(pixels, pixels, { fit: 'inside', withoutEnlargement: format !== 'svg' })
      .flatten({ background: '#fff' })
      .jpeg({ quality, mozjpeg: true })
      .toBuffer();
    const { width, height } = autoOrient;
    return { bytes, width: width * POINTS_PER_PIXEL, height: height * POINTS_PER_PIXEL };
  } catch (cause) {
    const advice = 'Save it again as a JPEG or PNG.';
    throw new Error(`the picture ${path.basename(file)} cannot be read. ${advice}`, { cause });
  }
}
