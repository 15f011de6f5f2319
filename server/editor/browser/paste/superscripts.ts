/** Markdown cannot raise or lower text, but Unicode has raised and lowered digits. */
import { groupNeighbours, textOf, toLine, type Line } from './model';
import type { Notes } from './notes';

const ORDINARY = '0123456789+-−=(), ';
const FORMS = { raised: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾, ', lowered: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎, ' };
const SIGNS = { raised: '^', lowered: '_' };
/** These mean the same on the line: the end of "1st", a reference such as "[2]", or a sign. */
const SAME_ON_THE_LINE = /^(st|nd|rd|th|\[.*\]|[^\p{L}\p{N}]*)$/iu;

function written(words: string, position: keyof typeof FORMS, notes: Notes): string {
  if (words === 'TM') return '™';
  const forms = [...words].map((character) => FORMS[position][ORDINARY.indexOf(character)]);
  if (words && forms.every(Boolean)) return forms.join('');
  if (SAME_ON_THE_LINE.test(words)) return words;
  const marked = SIGNS[position] + (words.length > 1 ? `(${words})` : words);
  notes.add('raisedOrLowered', marked);
  return marked;
}

export function withSuperscripts(line: Line, notes: Notes): Line {
  return groupNeighbours(line, ({ position }) => position).flatMap((group) => {
    const first = group[0]!;
    if (!first.position) return group;
    const text = textOf(group);
    const words = text.trim();
    return toLine(
      text.replace(words, () => written(words, first.position!, notes)),
      first,
    );
  });
}
