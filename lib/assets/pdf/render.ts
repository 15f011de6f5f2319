import { buffer } from 'node:stream/consumers';
import type { Definition, Root } from 'mdast';
import PDFDocument from 'pdfkit';
import { visit } from 'unist-util-visit';
import { drawMark, joinBoxes } from './draw';
import { layoutDocument } from './layout/document';
import { layoutMargins } from './layout/margins';
import { paginate } from './layout/paginate';
import { PAGE, type PdfText, type Placed, type Strip, type Tag } from './marks';
import { QUALITIES, toJpeg, type Jpeg } from './pictures';
import { drawTag, marksIn, type Canvas } from './structure';

const SIZE_BUDGET = 100_000;

function createPdf({ title, summary, site }: PdfText): PDFKit.PDFDocument {
  const options = {
    pdfVersion: '1.7',
    size: [PAGE.width, PAGE.height],
    autoFirstPage: false,
    bufferPages: true,
    // Tags are many small objects, which only compress when packed together.
    objectStreams: true,
    tagged: true,
    lang: 'en-GB',
    displayTitle: true,
    font: '',
    // A fixed date keeps the bytes the same from one build to the next.
    info: { Title: title, Subject: summary, Author: site.name, CreationDate: new Date(0) },
  };
  return new PDFDocument(options as PDFKit.PDFDocumentOptions);
}

function drawArtifacts(
  pdf: PDFKit.PDFDocument,
  type: 'Pagination' | 'Layout',
  marks: Placed[],
): void {
  pdf.markContent('Artifact', { type });
  for (const placed of joinBoxes(marks)) drawMark(pdf, placed);
  pdf.endMarkedContent();
}

function write(document: PdfText, strips: Strip[], root: Tag): Promise<Buffer> {
  const pdf = createPdf(document);
  const canvas: Canvas = { pdf, places: new Map(), outlines: [pdf.outline] };
  const tagged = new Set(marksIn(root));
  const pages = paginate(strips);
  const margins = pages.map((_, page) => layoutMargins(document, page + 1, pages.length));

  pages.forEach((marks, page) => {
    pdf.addPage();
    const head = margins[page]!.head.map((mark) => ({ mark, top: mark.y }));
    drawArtifacts(pdf, 'Pagination', head);
    const decoration = marks.filter(({ mark }) => !tagged.has(mark));
    drawArtifacts(pdf, 'Layout', decoration);
    for (const placed of marks) canvas.places.set(placed.mark, { ...placed, page });
  });
  drawTag(root, canvas);
  // Feet go last, so that selecting a whole page copies it from top to bottom.
  margins.forEach(({ foot }, page) => {
    pdf.switchToPage(page);
    const placed = foot.map((mark) => ({ mark, top: mark.y }));
    drawArtifacts(pdf, 'Pagination', placed);
  });
  pdf.end();
  return buffer(pdf);
}

function referencesIn(tree: Root): { definitions: Map<string, Definition>; files: Set<string> } {
  const definitions = new Map<string, Definition>();
  const files = new Set<string>();
  visit(tree, 'definition', (node) => {
    if (!definitions.has(node.identifier)) definitions.set(node.identifier, node);
  });
  visit(tree, (node) => {
    if (node.type === 'image') files.add(node.url);
    if (node.type === 'imageReference') files.add(definitions.get(node.identifier)!.url);
  });
  return { definitions, files };
}

/** A tagged A4 PDF. */
export async function renderPdf(document: PdfText, qualities = QUALITIES): Promise<Buffer> {
  const [quality, ...lower] = qualities;
  const { definitions, files } = referencesIn(document.tree);
  const pictures = new Map<string, Jpeg>();
  for (const file of files) pictures.set(file, await toJpeg(file, quality!));

  const { strips, root } = layoutDocument(document, definitions, pictures);
  const bytes = await write(document, strips, root);
  const canShrink = files.size > 0 && lower.length > 0;
  return bytes.length >= SIZE_BUDGET && canShrink ? renderPdf(document, lower) : bytes;
}
