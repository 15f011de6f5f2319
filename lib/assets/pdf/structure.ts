/** Draws the content in reading order, with the tags, links and bookmarks that describe it. */
import { drawMark } from './draw';
import { PAGE, type Mark, type Placed, type Tag } from './marks';

type Element = PDFKit.PDFStructureElement;

export interface Canvas {
  pdf: PDFKit.PDFDocument;
  places: Map<Mark, Placed & { page: number }>;
  /** The latest bookmark at each depth, starting with the root. */
  outlines: PDFKit.PDFOutline[];
}

export function marksIn(tag: Tag): Mark[] {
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

export function drawTag(tag: Tag, canvas: Canvas, parent?: Element): void {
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
