import { diffArrays, diffWordsWithSpace, type ChangeObject } from 'diff';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { isMarkdown, TEXT_GROUP } from '@/lib/model/content-files';
import { fileSize } from '@/lib/model/entries';
import { isConfirmation, isUpload, type Difference, type TwoVersions } from '../model/differences';

export interface Labels {
  beforeLabel: string;
  afterLabel: string;
}

interface Props extends TwoVersions {
  difference: Difference;
  labels?: Labels;
}

/** One run of lines: the same on both sides, or changed. */
type Run = { same: string[] } | { removed: string[]; added: string[] };

const USUAL_LABELS = { beforeLabel: 'Before', afterLabel: 'After' };
const NOT_SET = 'Not set';
const CONTEXT = 2;
const MOST_LINES = 400;
const LONGEST_LINE = 5000;
const LONGEST_CONTEXT = 160;
/** Visitors' requests wait while a comparison runs. Past this limit, lines are shown whole, with no words marked. */
const MOST_MS = 40;

function linesOf(text: string): string[] {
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

function sentenceFor({ path, before, after }: TwoVersions): string {
  const noun = /\.pdf$/i.test(path) ? 'PDF' : isUpload(path) ? 'picture' : 'file';
  if (!after) return `This ${noun} is removed.`;
  return before
    ? `This ${noun} is replaced with another (${fileSize(after.length)}; it was ${fileSize(before.length)}).`
    : `This ${noun} is new (${fileSize(after.length)}).`;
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

/** The fields and lines that differ between two versions of a file, with the changed words marked. */
export function BeforeAndAfter(props: Props): ReactElement {
  const { path, before, after, difference } = props;
  const { beforeLabel: removed, afterLabel: added } = props.labels ?? USUAL_LABELS;
  const { fields, text } = difference;
  if (!isMarkdown(path) && !text) return <p>{sentenceFor(props)}</p>;

  const runs = text ? compare(linesOf(text.before), linesOf(text.after)) : [];
  const isTextSame = runs.every((run) => 'same' in run);
  const note = !before
    ? 'This is new.'
    : !after
      ? 'This is removed.'
      : isTextSame && fields.length === 0 && 'The words are the same in both.';
  return (
    <div className="compare">
      {note && <p className="compare-note">{note}</p>}
      {fields.map((field) =>
        after && isConfirmation(field) ? (
          <p key={field.name} className="compare-note">
            Confirmed: {field.before}
          </p>
        ) : (
          <Fragment key={field.name}>
            <p className="compare-note">{field.label}</p>
            {rowsFor(
              [
                {
                  removed: before ? [field.before || NOT_SET] : [],
                  added: after ? [field.after || NOT_SET] : [],
                },
              ],
              { removed, added },
            )}
          </Fragment>
        ),
      )}
      {!isTextSame && fields.length > 0 && <p className="compare-note">{TEXT_GROUP}</p>}
      {!isTextSame && rowsFor(runs, { removed, added })}
    </div>
  );
}
