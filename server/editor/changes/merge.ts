/** Joins two sets of changes to one file. Unlike git, it lets them be on neighbouring lines. */
import { isUtf8 } from 'node:buffer';
import { diffArrays } from 'diff';

/** `lines` take the place of the base's lines from `from` up to `to`. */
interface Hunk {
  from: number;
  to: number;
  lines: string[];
}

/** Past this many changed lines, comparing would hold up visitors' requests. */
const MOST_CHANGED = 500;
const FENCE = /^\uFEFF?---\s*$/;
/** A blank line, a heading or the end of the fields. */
const BEFORE_PARAGRAPH = /^(\s*$|#|---)/;
/** An item of a list, or a row of a table. */
const ROW = /^\s*([-*+] |\d+[.)] |\|)/;
const FIELD_NAME = /^[a-z][\w ]*(?=:)/i;

/** An encoding in which these bytes can be split into lines, and joined again unchanged. */
function encodingOf(bytes: Buffer): BufferEncoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf16le';
  if (bytes.includes(0)) return undefined;
  return isUtf8(bytes) ? 'utf8' : 'latin1';
}

/** The last line is given an ending, so that nothing added after it runs into it. */
function linesOf(text: string): string[] {
  const ending = text.includes('\r\n') ? '\r\n' : '\n';
  return (text.endsWith('\n') ? text : text + ending).split(/(?<=\n)/);
}

/** The index of the `---` below the fields, or 0 if there are none. */
function endOfFields(lines: string[]): number {
  if (!FENCE.test(lines[0]!)) return 0;
  return lines.slice(1).findIndex((line) => FENCE.test(line)) + 1;
}

/** Smaller hunks clash less, and neighbouring fields have nothing to do with each other. */
function split({ from, to, lines }: Hunk, fieldsEnd: number): Hunk[] {
  if (lines.length === to - from) {
    return lines.map((line, at) => ({ from: from + at, to: from + at + 1, lines: [line] }));
  }
  if (from !== to || from === 0 || from > fieldsEnd) return [{ from, to, lines }];
  const fields: Hunk[] = [];
  for (const line of lines) {
    if (fields.length === 0 || FIELD_NAME.test(line)) fields.push({ from, to, lines: [] });
    fields.at(-1)!.lines.push(line);
  }
  return fields;
}

function hunksOf(base: string[], changed: string[]): Hunk[] | undefined {
  const parts = diffArrays(base, changed, { maxEditLength: MOST_CHANGED });
  if (!parts) return undefined;
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      if (hunks.at(-1)?.to !== at) hunks.push({ from: at, to: at, lines: [] });
      if (added) hunks.at(-1)!.lines = value;
      else hunks.at(-1)!.to += value.length;
    }
    if (!added) at += value.length;
  }
  return hunks.flatMap((hunk) => split(hunk, endOfFields(base)));
}

/** True if `whole` does all that `part` does. */
function includes(whole: Hunk, part: Hunk): boolean {
  if (whole.from !== part.from || whole.to !== part.to) return false;
  const [all, some] = [whole.lines.join(''), part.lines.join('')];
  return all === some || (whole.from === whole.to && `\n${all}`.includes(`\n${some}`));
}

/** Two additions at one place do not clash, unless they set the same field. */
function clash(one: Hunk, other: Hunk, fieldsEnd: number): boolean {
  if (one.from < other.to && other.from < one.to) return true;
  if (one.from > fieldsEnd || other.from > fieldsEnd) return false;
  const namesIn = ({ lines }: Hunk): string[] =>
    lines.flatMap((line) => (FENCE.test(line) ? '---' : (FIELD_NAME.exec(line) ?? [])));
  return namesIn(one).some((name) => namesIn(other).includes(name));
}

/** Of two additions at one place, one that carries on a list or a paragraph must come first. */
function inOrder(one: Hunk, other: Hunk): number {
  const startsAfresh = ({ lines: [first = ''] }: Hunk): number =>
    Number(first.trim() === '' || FIELD_NAME.test(first));
  return one.from - other.from || one.to - other.to || startsAfresh(one) - startsAfresh(other);
}

/** Two people's new paragraphs at one place would otherwise run together as one. */
function keptApart(hunks: Hunk[], base: string[]): Hunk[] {
  return hunks.map((hunk, index) => {
    const previous = hunks[index - 1];
    const isAtOnePlace = previous?.from === hunk.to && hunk.from > endOfFields(base);
    if (!isAtOnePlace || !BEFORE_PARAGRAPH.test(base[hunk.from - 1]!)) return hunk;
    const touching = [previous.lines.at(-1)!, hunk.lines[0]!];
    if (touching.some((line) => !line.trim()) || touching.every((line) => ROW.test(line)))
      return hunk;
    return { ...hunk, lines: [/\r?\n$/.exec(touching[0]!)![0], ...hunk.lines] };
  });
}

/** Applies both sets of changes to `base`. A clash gives undefined, unless `oneWins`. */
export function merge(
  base: Buffer,
  one: Buffer,
  other: Buffer,
  oneWins = false,
): Buffer | undefined {
  const encoding = encodingOf(base);
  // Lines in two encodings would garble each other.
  if (!encoding || [one, other].some((bytes) => encodingOf(bytes) !== encoding)) return undefined;
  const lines = linesOf(base.toString(encoding));
  const [first, second] = [one, other].map((bytes) =>
    hunksOf(lines, linesOf(bytes.toString(encoding))),
  );
  if (!first || !second) return undefined;

  const seconds = second.filter((hunk) => !first.some((each) => includes(each, hunk)));
  const firsts = first.filter((hunk) => !seconds.some((each) => includes(each, hunk)));
  const fieldsEnd = endOfFields(lines);
  const fitting = seconds.filter((hunk) => !firsts.some((each) => clash(hunk, each, fieldsEnd)));
  if (fitting.length < seconds.length && !oneWins) return undefined;

  const hunks = keptApart([...firsts, ...fitting].sort(inOrder), lines);
  for (const { from, to, lines: added } of hunks.reverse()) {
    lines.splice(from, to - from, ...added);
  }
  return Buffer.from(lines.join(''), encoding);
}
