import { visit } from 'unist-util-visit';
import { convertPicture, readHeader } from '../pictures/convert';
import { draw } from './draw';
import { layoutDocument } from './layout/document';
import type { Jpeg, PdfText } from './marks';

const SIZE_BUDGET = 100_000;
const POINTS_PER_PIXEL = 0.75;

/** Best first. A document takes the best that keeps it small. */
const QUALITIES = [
  { pixels: 1100, quality: 75 },
  { pixels: 800, quality: 60 },
  { pixels: 560, quality: 50 },
  { pixels: 400, quality: 40 },
  { pixels: 280, quality: 35 },
];

/** Upright, on white, and without the camera's notes. */
async function toJpeg(file: string, pixels: number, quality: number): Promise<Jpeg> {
  const { format, autoOrient } = await readHeader(file);
  const bytes = await convertPicture(file, (picture) =>
    picture
      .resize(pixels, pixels, { fit: 'inside', withoutEnlargement: format !== 'svg' })
      .flatten({ background: '#fff' })
      .jpeg({ quality, mozjpeg: true }),
  );
  const { width, height } = autoOrient;
  return { bytes, width: width * POINTS_PER_PIXEL, height: height * POINTS_PER_PIXEL };
}

/** A tagged A4 PDF. */
export async function renderPdf(document: PdfText, qualities = QUALITIES): Promise<Buffer> {
  const { pixels, quality } = qualities[0]!;
  const files = new Set<string>();
  visit(document.tree, 'image', ({ url }) => void files.add(url));
  const pictures = new Map<string, Jpeg>();
  for (const file of files) pictures.set(file, await toJpeg(file, pixels, quality));

  const { pages, root } = layoutDocument(document, pictures);
  const bytes = await draw(document, pages, root);
  const canShrink = files.size > 0 && qualities.length > 1;
  return bytes.length >= SIZE_BUDGET && canShrink ? renderPdf(document, qualities.slice(1)) : bytes;
}
