/** Draws laid-out pages in reading order, with the tags, links and bookmarks that describe them. */
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { colour } from '../colours';
import { fontRuns, textWidth } from '../fonts';
import { PAGE, type Mark, type Sheet, type PdfText, type Placed, type Tag } from './marks';

type Element = PDFKit.PDFStructureElement;

interface Canvas {
  pdf: PDFKit.PDFDocument;
  places: Map<Mark, Placed & { page: number }>;
  /** The latest bookmark at each depth, starting with the root. */
  outlines: PDFKit.PDFOutline[];
}

/** Half the height of Figtree's capitals, so that they sit in the middle of their line. */
const BASELINE_BELOW_MIDDLE = 0.35;

/**
 * The metadata that says a file follows PDF/UA-1. pdfkit's `subset: 'PDF/UA'` would write it, but
 * also gives each font a CIDSet that omits glyphs. The standard allows none, or a complete one.
 */
const PDF_UA_IDENTIFIER = `
  <rdf:Description xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" rdf:about="">
    <pdfuaid:part>1</pdfuaid:part>
  </rdf:Description>`;

function drawMark(pdf: PDFKit.PDFDocument, { mark, top }: Placed): void {
  const { x, width, height } = mark;
  if (mark.kind === 'picture') pdf.image(mark.jpeg, x, top, { width, height });
  if (mark.kind === 'box') pdf.rect(x, top, width, height).fill(colour(mark.colour));
  if (mark.kind !== 'text') return;
  const { style } = mark;
  const baseline = top + height / 2 + style.size * BASELINE_BELOW_MIDDLE;
  let left = x;
  pdf.fillColor(colour(style.colour));
  for (const { font, text } of fontRuns(mark.text, style)) {
    // pdfkit takes an open fontkit font, though its types do not say so.
    pdf.font(font as unknown as Buffer, style.size);
    pdf.text(text, left, baseline, { lineBreak: false, baseline: 'alphabetic' });
    left += textWidth(text, style, style.size);
  }
}

/** Joins a colour's slices into one box, since viewers show a hairline where two boxes meet. */
function joinBoxes(marks: Placed[]): Placed[] {
  const joined: Placed[] = [];
  const latest = new Map<string, Placed>();
  for (const { mark, top } of marks) {
    const key = mark.kind === 'box' ? `${mark.x} ${mark.width} ${mark.colour}` : '';
    const above = key ? latest.get(key) : undefined;
    if (above && Math.abs(above.top + above.mark.height - top) < 0.01) {
      above.mark.height += mark.height;
    } else {
      joined.push({ mark: { ...mark }, top });
      latest.set(key, joined.at(-1)!);
    }
  }
  return joined;
}

function drawArtifacts(pdf: PDFKit.PDFDocument, type: string, marks: Placed[]): void {
  pdf.markContent('Artifact', { type } as object);
  for (const placed of joinBoxes(marks)) drawMark(pdf, placed);
  pdf.endMarkedContent();
}

function marksIn(tag: Tag): Mark[] {
  return tag.children.flatMap((child) => (child.kind === 'tag' ? marksIn(child) : child));
}

function addBookmark(tag: Tag, { places, outlines }: Canvas): void {
  const level = Number(/^H([2-6])$/.exec(tag.type)?.[1]);
  const first = level ? marksIn(tag)[0] : undefined;
  if (!first || !tag.label) return;
  const { page, top } = places.get(first)!;
  // pdfkit measures `left` from the right-hand edge.
  const view = { expanded: true, fit: false, pageNumber: page, top: top - 12, left: PAGE.width };
  outlines.splice(level - 1);
  outlines.push(outlines.at(-1)!.addItem(tag.label, view));
}

function addLinkAreas(tag: Tag, url: string, element: Element, { pdf, places }: Canvas): void {
  for (const mark of marksIn(tag)) {
    const { page, top } = places.get(mark)!;
    // A String object is how pdfkit tells text from a PDF name.
    const options = { structParent: element, Contents: new String(tag.label || url) };
    pdf.switchToPage(page);
    pdf.link(mark.x, top, mark.width, mark.height, url, options as object);
  }
}

function elementFor(tag: Tag, { pdf, places }: Canvas): Element {
  if (tag.type === 'Figure') {
    const { mark, top } = places.get(marksIn(tag)[0]!)!;
    const bbox = [mark.x, top, mark.x + mark.width, top + mark.height];
    return pdf.struct('Figure', { alt: tag.label, bbox, placement: 'Inline' } as object);
  }
  const element = pdf.struct(tag.type);
  // pdfkit has no option for most attributes.
  const { dictionary } = element as unknown as { dictionary: { data: { A?: object } } };
  dictionary.data.A = tag.attributes;
  return element;
}

function drawTag(tag: Tag, canvas: Canvas, parent?: Element): void {
  const { pdf, places } = canvas;
  const element = elementFor(tag, canvas);
  if (parent) parent.add(element);
  else pdf.addStructure(element);

  for (const child of tag.children) {
    if (child.kind === 'tag') {
      drawTag(child, canvas, element);
    } else {
      const place = places.get(child)!;
      pdf.switchToPage(place.page);
      element.add(pdf.markStructureContent(tag.type));
      drawMark(pdf, place);
      pdf.endMarkedContent();
    }
  }
  if (tag.url) addLinkAreas(tag, tag.url, element, canvas);
  addBookmark(tag, canvas);
  element.end();
}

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
    info: { Title: title, Subject: summary, Author: site.name, CreationDate: new Date(0) },
  };
  const pdf = new PDFDocument(options as PDFKit.PDFDocumentOptions);
  pdf.appendXML(PDF_UA_IDENTIFIER);
  // Today's date would change the bytes at every build, and a fixed one is false. pdfkit cannot
  // work without one, so it is kept out of the two places where it would be written.
  Object.defineProperty(pdf.info, 'CreationDate', { enumerable: false });
  const appendXML = (xml: string): void =>
    PDFDocument.prototype.appendXML.call(pdf, xml.replace(/<xmp:CreateDate>.*/, ''));
  return Object.assign(pdf, { appendXML });
}

export function draw(document: PdfText, pages: Sheet[], root: Tag): Promise<Buffer> {
  const pdf = createPdf(document);
  const canvas: Canvas = { pdf, places: new Map(), outlines: [pdf.outline] };
  const tagged = new Set(marksIn(root));
  pages.forEach(({ head, body }, page) => {
    pdf.addPage();
    drawArtifacts(pdf, 'Pagination', head);
    const decoration = body.filter(({ mark }) => !tagged.has(mark));
    drawArtifacts(pdf, 'Layout', decoration);
    for (const placed of body) canvas.places.set(placed.mark, { ...placed, page });
  });
  drawTag(root, canvas);
  // Feet go last, so that selecting a whole page copies it from top to bottom.
  pages.forEach(({ foot }, page) => {
    pdf.switchToPage(page);
    drawArtifacts(pdf, 'Pagination', foot);
  });
  pdf.end();
  return buffer(pdf);
}
