/** Turns inline content into one strip for each line, and files what it draws under its tag. */
import { addTag, box, type Mark, type Strip, type Tag, type TextMark } from '../marks';
import type { Look, PicturePiece, Piece, TextPiece } from './pieces';
import type { Frame } from './strips';
import { inkWidthOf, widthOf, wrap } from './wrap';

const TALLEST_PICTURE = 300;

/** Large type needs less air between its lines. */
export function lineHeight(size: number): number {
  return size * (size > 14 ? 1.22 : 1.42);
}

function tagFor({ link }: Look, parent: Tag): Tag {
  if (link && parent.children.at(-1) !== link) parent.children.push(link);
  return link ?? parent;
}

function startOf(width: number, { x, align, width: room }: Frame): number {
  return x + (room - width) * (align === 'right' ? 1 : align === 'center' ? 0.5 : 0);
}

function joinRuns(line: TextPiece[]): TextPiece[] {
  const runs: TextPiece[] = [];
  for (const piece of line) {
    const last = runs.at(-1);
    if (last?.look === piece.look) last.text += piece.text;
    else runs.push({ ...piece });
  }
  return runs;
}

function decorations({ x, width, height, style }: TextMark, look: Look): Mark[] {
  const middle = height / 2;
  const { size, colour } = style;
  return [
    look.code && colour !== 'surface' && box(x, middle - size * 0.6, width, size * 1.2, 'line'),
    look.link && box(x, middle + size * 0.5, width, 0.6, colour),
    look.struck && box(x, middle + size * 0.05, width, 0.8, colour),
  ].filter((mark) => typeof mark === 'object');
}

function textStrip(line: TextPiece[], frame: Frame): Strip {
  const height = lineHeight(frame.style.size);
  const runs = joinRuns(line);
  let x = startOf(inkWidthOf(runs), frame);
  const marks = runs.flatMap((run, index) => {
    const { text, look } = run;
    const width = index === runs.length - 1 ? inkWidthOf([run]) : widthOf([run]);
    const mark: TextMark = { kind: 'text', x, y: 0, width, height, text, style: look.style };
    tagFor(look, frame.parent).children.push(mark);
    x += width;
    return [...decorations(mark, look), mark];
  });
  return { height, marks };
}

function pictureStrip({ picture, alt, look }: PicturePiece, frame: Frame): Strip {
  const scale = Math.min(1, frame.width / picture.width, TALLEST_PICTURE / picture.height);
  const width = picture.width * scale;
  const height = picture.height * scale;
  const x = startOf(width, frame);
  const mark: Mark = { kind: 'picture', x, y: 4, width, height, jpeg: picture.bytes };
  // With no description it is decoration, unless it is all that a link has to show.
  const label = alt || look.link?.url;
  if (label) addTag(tagFor(look, frame.parent), 'Figure', { label, children: [mark] });
  return { height: height + 8, marks: [mark] };
}

export function layoutLines(pieces: Piece[], frame: Frame): Strip[] {
  const lines = wrap(pieces, frame.width);
  return lines.map((line, index) => ({
    ...(Array.isArray(line) ? textStrip(line, frame) : pictureStrip(line, frame)),
    // A paragraph's first or last line is never left on a page by itself.
    keepWithNext: lines.length > 1 && (index === 0 || index === lines.length - 2),
  }));
}
