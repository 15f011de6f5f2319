/** Words as SVG outlines: no installed font is needed, and no word is ever read as markup. */
import { fontRuns, drawable, textWidth, type Face } from '../fonts';

export interface Lettering {
  lines: string[];
  size: number;
  face: Face;
}

export interface Room {
  width: number;
  height: number;
  largest: number;
  smallest: number;
}

const LINE_HEIGHT = 1.1;
const CAPITAL_HEIGHT = 0.7;

/** From the top of the first line's capitals to the last baseline. */
export function heightOf({ lines, size }: Lettering): number {
  return size * (CAPITAL_HEIGHT + (lines.length - 1) * LINE_HEIGHT);
}

function wrap(parts: string[], face: Face, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const longer = `${lines.at(-1)}${part}`;
    const fits = lines.length > 0 && textWidth(longer.trimEnd(), face, size) <= width;
    if (fits) lines[lines.length - 1] = longer;
    else lines.push(part);
  }
  return lines.map((line) => line.trimEnd());
}

/** The narrowest wrap that takes no more lines, so that no word is left dangling. */
function balanced(words: string[], { lines, face, size }: Lettering, width: number): string[] {
  const narrower = wrap(words, face, size, width - 20);
  if (width <= 20 || narrower.length > lines.length) return lines;
  return balanced(words, { lines: narrower, face, size }, width - 20);
}

/** As large as the room allows. At the smallest size, words are split and then cut short. */
export function fit(text: string, face: Face, room: Room): Lettering {
  const words = drawable(text)
    .trim()
    .replace(/ +/g, ' ')
    .split(/(?<= )/);
  const tooWide = (word: string, size: number): boolean =>
    textWidth(word.trimEnd(), face, size) > room.width;

  for (let size = room.largest; size >= room.smallest; size -= 2) {
    if (words.some((word) => tooWide(word, size))) continue;
    const lettering = { lines: wrap(words, face, size, room.width), size, face };
    if (heightOf(lettering) > room.height) continue;
    return { ...lettering, lines: balanced(words, lettering, room.width) };
  }

  const size = room.smallest;
  const parts = words.flatMap((word) => (tooWide(word, size) ? [...word] : word));
  const lines = wrap(parts, face, size, room.width - textWidth('…', face, size));
  const most = 1 + Math.floor((room.height / size - CAPITAL_HEIGHT) / LINE_HEIGHT);
  if (lines.length > most) lines.splice(most - 1, Infinity, `${lines[most - 1]}…`);
  return { lines, size, face };
}

export function widthOf({ lines, face, size }: Lettering): number {
  return Math.max(...lines.map((line) => textWidth(line, face, size)));
}

function outline(line: string, { face, size }: Lettering, left: number, baseline: number): string {
  let x = left;
  return fontRuns(line, face)
    .flatMap(({ font, text }) => {
      const scale = size / font.unitsPerEm;
      const { glyphs, positions } = font.layout(text);
      return glyphs.map((glyph, index) => {
        const shape = glyph.path.transform(scale, 0, 0, -scale, x, baseline).toSVG();
        x += positions[index]!.xAdvance * scale;
        return shape;
      });
    })
    .join('');
}

export function draw(lettering: Lettering, left: number, top: number, fill: string): string {
  const shapes = lettering.lines.map((line, index) => {
    const baseline = top + lettering.size * (CAPITAL_HEIGHT + index * LINE_HEIGHT);
    return outline(line, lettering, left, baseline);
  });
  return `<path fill="${fill}" d="${shapes.join('')}"/>`;
}
