/** Breaks lines only at spaces: a line that ends in a hyphen loses it when the text is copied. */
import { textWidth } from '@/lib/assets/fonts';
import type { PicturePiece, Piece, TextPiece } from './pieces';

export type Line = TextPiece[] | PicturePiece;

export function widthOf(pieces: TextPiece[]): number {
  return pieces.reduce(
    (sum, { text, look }) => sum + textWidth(text, look.style, look.style.size),
    0,
  );
}

/** Without the space at the end, which may hang in the margin. */
export function inkWidthOf(pieces: TextPiece[]): number {
  const last = pieces.at(-1);
  return last ? widthOf([...pieces.slice(0, -1), { ...last, text: last.text.trimEnd() }]) : 0;
}

/** Joins pieces that no space separates, such as a link and the full stop after it. */
function wholeWords(pieces: Piece[]): (TextPiece[] | Exclude<Piece, TextPiece>)[] {
  const words: ReturnType<typeof wholeWords> = [];
  for (const piece of pieces) {
    const last = words.at(-1);
    if (piece.kind !== 'text') words.push(piece);
    else if (Array.isArray(last) && !last.at(-1)!.text.endsWith(' ')) last.push(piece);
    else if (piece.text !== ' ') words.push([piece]);
  }
  return words;
}

/** Parts that each fit a line: the word; or else as much as ends in punctuation; or else letters. */
function partsOf(word: TextPiece[], width: number): TextPiece[][] {
  if (inkWidthOf(word) <= width) return [word];
  return word.flatMap((piece) =>
    piece.text.split(/(?<=[/@.?&=\u00a0])(?! )/).flatMap((text) => {
      const fits = inkWidthOf([{ ...piece, text }]) <= width;
      return (fits ? [text] : text.split(/(?! )/u)).map((part) => [{ ...piece, text: part }]);
    }),
  );
}

export function wrap(pieces: Piece[], width: number): Line[] {
  const lines: Line[] = [];
  let line: TextPiece[] = [];
  let used = 0;
  const endLine = (): void => {
    lines.push(line);
    line = [];
    used = 0;
  };

  for (const word of wholeWords(pieces)) {
    if (Array.isArray(word)) {
      for (const part of partsOf(word, width)) {
        if (line.length > 0 && used + inkWidthOf(part) > width) endLine();
        line.push(...part);
        used += widthOf(part);
      }
    } else if (word.kind === 'picture') {
      if (line.length > 0) endLine();
      lines.push(word);
    } else {
      endLine();
    }
  }
  if (line.length > 0) endLine();
  return lines;
}

/** The width that avoids splitting any word, and the width that avoids wrapping at all. */
export function widthRange(pieces: Piece[]): { least: number; most: number } {
  const widest = (lines: Line[]): number =>
    lines.reduce((most, line) => Math.max(most, Array.isArray(line) ? inkWidthOf(line) : 90), 0);
  const words = wholeWords(pieces).filter(
    (word): word is Line => Array.isArray(word) || word.kind === 'picture',
  );
  return { least: widest(words), most: widest(wrap(pieces, Infinity)) };
}
