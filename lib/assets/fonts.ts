/** Figtree, the site's font, for text that is drawn without a browser. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { create, type Font } from 'fontkit';

export interface Face {
  weight: 400 | 700 | 800;
  italic?: boolean;
}

/** Each face comes as two files: western European letters, then Welsh, Polish and the like. */
type Subset = 'latin' | 'latin-ext';

const REGULAR: Face = { weight: 400 };
const fonts = new Map<string, Font>();
const wordWidths = new Map<Font, Map<string, number>>();

function open(subset: Subset, { weight, italic }: Face): Font {
  const name = `figtree-${subset}-${weight}-${italic ? 'italic' : 'normal'}.woff`;
  const known = fonts.get(name);
  if (known) return known;
  const folder = 'node_modules/@fontsource/figtree/files';
  const file = path.join(/*turbopackIgnore: true*/ process.cwd(), folder, name);
  const font = create(readFileSync(/*turbopackIgnore: true*/ file)) as Font;
  // fontkit remembers a glyph as it first met it. An "e" first met as part of "é" has no
  // character, and would be missing from the copied text of every later document.
  for (const codePoint of font.characterSet) font.glyphForCodePoint(codePoint);
  fonts.set(name, font);
  wordWidths.set(font, new Map());
  return font;
}

function subsetWith(character: string): Subset | undefined {
  if (character >= ' ' && character <= '~') return 'latin';
  // An accent that did not join its letter cannot be placed reliably.
  if (/[\p{M}\p{C}]/u.test(character)) return undefined;
  return (['latin', 'latin-ext'] as const).find((subset) =>
    open(subset, REGULAR).hasGlyphForCodePoint(character.codePointAt(0)!),
  );
}

/** Swaps what word processors paste in for the plain characters that look the same. */
export function drawable(text: string): string {
  return text
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]/g, '')
    .replace(/[\u2007\u202f]/g, '\u00a0')
    .replace(/[^\S\u00a0]/g, ' ')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC');
}

/** The characters that the font cannot draw, once each. The content check refuses them. */
export function missingCharacters(text: string): string[] {
  if (!/[^\n -~]/.test(text)) return [];
  return [...new Set(drawable(text))].filter((character) => !subsetWith(character));
}

/** Splits drawable text wherever it must change font file. */
export function fontRuns(text: string, face: Face): { font: Font; text: string }[] {
  const runs: { font: Font; text: string }[] = [];
  // Once lines are broken, a no-break space is just a space, which searches can match.
  for (const character of text.replaceAll('\u00a0', ' ')) {
    const font = open(subsetWith(character) ?? 'latin', face);
    const last = runs.at(-1);
    if (last?.font === font) last.text += character;
    else runs.push({ font, text: character });
  }
  return runs;
}

/** Measured a word at a time, as pdfkit draws it. */
export function textWidth(text: string, face: Face, size: number): number {
  let ems = 0;
  for (const { font, text: run } of fontRuns(text, face)) {
    const widths = wordWidths.get(font)!;
    for (const word of run.split(/(?<= )/)) {
      if (!widths.has(word)) widths.set(word, font.layout(word).advanceWidth / font.unitsPerEm);
      ems += widths.get(word)!;
    }
  }
  return ems * size;
}
