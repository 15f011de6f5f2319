import { diffArrays, diffWordsWithSpace, type ChangeObject } from 'diff';
import type { ReactElement, ReactNode } from 'react';

/** A file's text or its bytes. Undefined where there is no file. */
type Side = string | Uint8Array | undefined;

interface Props {
  before: Side;
  after: Side;
  beforeLabel?: string;
  afterLabel?: string;
  /** The file's name. A picture or a PDF is known by it, and gets a sentence. */
  path?: string;
}

/** One run of lines: the same on both sides, or changed. */
type Run = { same: string[] } | { removed: string[]; added: string[] };

const CONTEXT = 2;
const MOST_LINES = 400;
const LONGEST_LINE = 5000;
const LONGEST_CONTEXT = 160;
/** Visitors' requests wait while a comparison runs. Past this limit, lines are shown whole, with no words marked. */
const MOST_MS = 40;

export function isText(path: string): boolean {
  return !/\.(pdf|jpe?g|png|webp|avif|gif|heic|tiff?|svg)$/i.test(path);
}

function linesOf(side: Side): string[] {
  const text = typeof side === 'string' ? side : new TextDecoder().decode(side);
  return text ? text.replace(/\r?\n$/, '').split(/\r?\n/) : [];
}

/** The lines that both versions start and end with are set aside first, so that the fallback is still of use. */
function compare(before: string[], after: string[]): Run[] {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [removed, added] = [before, after].map((lines) => lines.slice(start, lines.length - end));
  const parts = diffArrays(removed!, added!, { timeout: MOST_MS });
  const runs: Run[] = [{ same: before.slice(0, start) }];
  if (!parts) runs.push({ removed: removed!, added: added! });
  for (const part of parts ?? []) {
    if (!part.added && !part.removed) runs.push({ same: part.value });
    else {
      if ('same' in runs.at(-1)!) runs.push({ removed: [], added: [] });
      Object.assign(runs.at(-1)!, part.added ? { added: part.value } : { removed: part.value });
    }
  }
  return [...runs, { same: before.slice(before.length - end) }];
}

function cut(line: string, most: number): string {
  return line.length > most ? `${line.slice(0, most).toWellFormed()}…` : line;
}

function Unchanged(props: { lines: string[]; isFirst: boolean; isLast: boolean }): ReactNode {
  const lines = props.lines.filter((line) => !/^[\s-]*$/.test(line));
  const lead = props.isFirst ? 0 : CONTEXT;
  const tail = props.isLast ? 0 : CONTEXT;
  const shown =
    lines.length > lead + tail
      ? [
          ...lines.slice(0, lead),
          ...(lead && tail ? ['⋯'] : []),
          ...lines.slice(lines.length - tail),
        ]
      : lines;
  if (shown.length === 0) return null;
  return (
    <p className="compare-same" dir="auto">
      <span className="visually-hidden">Unchanged: </span>
      {shown.map((line) => cut(line, LONGEST_CONTEXT)).join('\n')}
    </p>
  );
}

/** Few screen readers announce `del` and `ins`, so each side is also named, and reads as a whole. */
function Changed(props: {
  side: 'removed' | 'added';
  label: string;
  text: string;
  words?: ChangeObject<string>[];
}): ReactElement {
  const { side, label, text, words } = props;
  const Mark = side === 'added' ? 'ins' : 'del';
  const marked = words
    ?.filter((word) => word[side] || (!word.added && !word.removed))
    .map((word, index) => (word[side] ? <Mark key={index}>{word.value}</Mark> : word.value));
  return (
    <div className={`compare-${side}`}>
      <strong>{label}</strong>
      <p dir="auto">{text.trim() ? (marked ?? text) : <em>A blank line</em>}</p>
    </div>
  );
}

function sentenceFor(path: string, before: Side, after: Side): string {
  const noun = /\.pdf$/i.test(path) ? 'PDF' : isText(path) ? 'file' : 'picture';
  const size = ({ length }: NonNullable<Side>): string =>
    length < 1e6 ? `${Math.ceil(length / 1000)} KB` : `${(length / 1e6).toFixed(1)} MB`;
  if (after === undefined) return `This ${noun} is removed.`;
  return before === undefined
    ? `This ${noun} is new (${size(after)}).`
    : `This ${noun} is replaced with another (${size(after)}; it was ${size(before)}).`;
}

function rowsFor(runs: Run[], labels: Record<'removed' | 'added', string>): ReactNode[] {
  const giveUpAt = Date.now() + MOST_MS;
  const rows: ReactNode[] = [];
  let room = MOST_LINES;
  let isCut = false;
  for (const [index, run] of runs.entries()) {
    if ('same' in run) {
      const isFirst = index === 0;
      const isLast = index === runs.length - 1;
      rows.push(<Unchanged key={index} lines={run.same} isFirst={isFirst} isLast={isLast} />);
      continue;
    }
    const sides = (['removed', 'added'] as const).filter((side) => run[side].length > 0);
    const texts = sides.map((side) => {
      const lines = run[side].slice(0, Math.max(room, 0)).map((line) => cut(line, LONGEST_LINE));
      isCut ||= lines.length < run[side].length;
      return lines.join('\n');
    });
    if (room <= 0) break;
    room -= Math.max(run.removed.length, run.added.length);
    const timeout = giveUpAt - Date.now();
    const words =
      sides.length === 2 && timeout > 0
        ? diffWordsWithSpace(texts[0]!, texts[1]!, { timeout })
        : undefined;
    rows.push(
      <div key={index} className="compare-change">
        {sides.map((side, at) => (
          <Changed key={side} side={side} words={words} label={labels[side]} text={texts[at]!} />
        ))}
      </div>,
    );
  }
  if (!isCut) return rows;
  return rows.concat(
    <p key="cut" className="compare-note">
      There are more changes than can be shown here.
    </p>,
  );
}

/** The lines that differ between two versions of a file, with the changed words marked. */
export function BeforeAndAfter(props: Props): ReactElement {
  const { before, after, beforeLabel = 'Before', afterLabel = 'After', path = '' } = props;
  const isBinary = (side: Side): boolean =>
    typeof side === 'object' && (side.length > 2 ** 21 || side.includes(0));
  if (!isText(path) || isBinary(before) || isBinary(after)) {
    return <p>{sentenceFor(path, before, after)}</p>;
  }
  const runs = compare(linesOf(before), linesOf(after));
  const isSame = runs.every((run) => 'same' in run);
  const note =
    before === undefined
      ? 'This file is new.'
      : after === undefined
        ? 'This file is removed.'
        : isSame && 'The words are the same in both.';
  return (
    <div className="compare">
      {note && <p className="compare-note">{note}</p>}
      {!isSame && rowsFor(runs, { removed: beforeLabel, added: afterLabel })}
    </div>
  );
}
