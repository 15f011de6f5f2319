/** Joins two sets of changes to one file. Unlike git, it lets them be on neighbouring lines. */
import { isDeepStrictEqual } from 'node:util';
import { diffArrays } from 'diff';

interface Replacement {
  from: number;
  to: number;
  lines: string[];
}

/** The lines are read as Latin-1, so that joining them gives back the same bytes. */
const linesOf = (bytes: Buffer): string[] => bytes.toString('latin1').split(/(?<=\n)/);

function replacements(base: string[], changed: string[]): Replacement[] | undefined {
  const parts = diffArrays(base, changed, { maxEditLength: 500 });
  const found: Replacement[] = [];
  let at = 0;
  for (const { added, removed, value } of parts ?? []) {
    if (added || removed) {
      if (found.at(-1)?.to !== at) found.push({ from: at, to: at, lines: [] });
      if (added) found.at(-1)!.lines = value;
      else found.at(-1)!.to += value.length;
    }
    if (!added) at += value.length;
  }
  // Replacements are split into single lines where possible, since neighbouring fields have nothing to do with each other.
  const split = found.flatMap(({ from, to, lines }) =>
    lines.length === to - from
      ? lines.map((line, at) => ({ from: from + at, to: from + at + 1, lines: [line] }))
      : { from, to, lines },
  );
  return parts && split;
}

function clash(one: Replacement, other: Replacement): boolean {
  return one.from === other.from || (one.from < other.to && other.from < one.to);
}

/** Applies both sets of changes to `base`. A clash gives undefined, unless `oneWins`. */
export function merge(
  base: Buffer,
  one: Buffer,
  other: Buffer,
  oneWins = false,
): Buffer | undefined {
  const lines = linesOf(base);
  const [first, second] = [one, other].map((bytes) => replacements(lines, linesOf(bytes)));
  if (!first || !second) return undefined;
  const own = second.filter((each) => !first.some((twin) => isDeepStrictEqual(each, twin)));
  const fitting = own.filter((each) => !first.some((rival) => clash(each, rival)));
  if (fitting.length < own.length && !oneWins) return undefined;
  for (const { from, to, lines: added } of [...first, ...fitting].sort((a, b) => b.from - a.from)) {
    lines.splice(from, to - from, ...added);
  }
  // A last line with no line ending would run into whatever was added after it.
  if (lines.slice(0, -1).some((line) => !line.endsWith('\n'))) return undefined;
  return Buffer.from(lines.join(''), 'latin1');
}
