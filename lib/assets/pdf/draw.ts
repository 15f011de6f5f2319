import { colour } from '../colours';
import { fontRuns, textWidth } from '../fonts';
import type { Placed, TextMark } from './marks';

/** Half the height of Figtree's capitals, so that they sit in the middle of their line. */
const BASELINE_BELOW_MIDDLE = 0.35;

function drawText(pdf: PDFKit.PDFDocument, mark: TextMark, top: number): void {
  const { style } = mark;
  const baseline = top + mark.height / 2 + style.size * BASELINE_BELOW_MIDDLE;
  let { x } = mark;
  pdf.fillColor(colour(style.colour));
  for (const { font, text } of fontRuns(mark.text, style)) {
    // pdfkit takes an open fontkit font, though its types do not say so.
    pdf.font(font as unknown as Buffer, style.size);
    pdf.text(text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
    x += textWidth(text, style, style.size);
  }
}

export function drawMark(pdf: PDFKit.PDFDocument, { mark, top }: Placed): void {
  const { x, width, height } = mark;
  if (mark.kind === 'text') drawText(pdf, mark, top);
  else if (mark.kind === 'picture') pdf.image(mark.jpeg, x, top, { width, height });
  else pdf.rect(x, top, width, height).fill(colour(mark.colour));
}

/** Joins a colour's slices into one box, since viewers show a hairline where two boxes meet. */
export function joinBoxes(marks: Placed[]): Placed[] {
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
