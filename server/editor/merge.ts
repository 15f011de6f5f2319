/** Joins two sets of changes to one file. Unlike git, it lets them be on neighbouring lines. */
import { diffArrays } from 'diff';

interface Replacement {
  from: number;
  to: number;
  lines: string[];
}

/** Read as Latin-1, so that joining them gives back the same bytes. */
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
  // Line by line where possible, since neighbouring fields have nothing to do with each other.
  const split = found.flatMap(({ from, to, lines }) =>
    lines.length === to - from
      ? lines.map((line, at) => ({ from: from + at, to: from + at + 1, lines: [line] }))
      : { from, to, lines },
  );
  return parts && split;
}

/** Both sets of changes to `base`. Undefined if they change a line in two ways. */
export function merge(base: Buffer, one: Buffer, other: Buffer): Buffer | undefined {
  const lines = linesOf(base);
  const [first, second] = [one, other].map((bytes) => replacements(lines, linesOf(bytes)));
  if (!first || !second) return undefined;
  const distinct = new Map([...first, ...second].map((each) => [JSON.stringify(each), each]));
  const all = [...distinct.values()].sort((a, b) => b.from - a.from);
  let last = Infinity;
  for (const { from, to, lines: added } of all) {
    if (to > last || from === last) return undefined;
    lines.splice(from, to - from, ...added);
    last = from;
  }
  // A last line with no line ending would run into whatever was added after it.
  if (lines.slice(0, -1).some((line) => !line.endsWith('\n'))) return undefined;
  return Buffer.from(lines.join(''), 'latin1');
}
