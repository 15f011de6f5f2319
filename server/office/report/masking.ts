/** Makes a version of the report that is safe to share, since a small count could point to a person. */
import {
  OUTCOME_COLUMNS,
  type Breakdown,
  type Count,
  type Counts,
  type Line,
  type OutcomeLine,
  type Report,
} from './figures';

export const SMALLEST_SHOWN = 5;

function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/**
 * Which rows to hide: those with a small count in any of the columns, and then the next smallest,
 * until taking the rest from a total gives only the sum of several, and not a small sum either.
 */
function toHide(columns: number[][], already = new Set<number>()): Set<number> {
  const [first = []] = columns;
  const isSmall = (rows: number[]): boolean =>
    columns.some((counts) => sum(rows.map((row) => counts[row]!)) < SMALLEST_SHOWN);
  const smallestFirst = [...first.keys()].sort((a, b) => first[a]! - first[b]!);
  const hidden = new Set([...already, ...smallestFirst.filter((row) => isSmall([row]))]);
  for (const row of smallestFirst) {
    if (hidden.size === 1 || (hidden.size > 1 && isSmall([...hidden]))) hidden.add(row);
  }
  return hidden;
}

function column(lines: Line<number>[], name: keyof Counts): number[] {
  return lines.map((line) => line[name]);
}

/** A rare answer's very label, such as a postcode district, can point to a person. */
function withSmallGroupsJoined(lines: Line<number>[]): Line<number>[] {
  const small = toHide([column(lines, 'applied')]);
  if (small.size === 0) return lines;
  const joined = lines.filter((_line, index) => small.has(index));
  const applied = sum(column(joined, 'applied'));
  const confirmed = sum(column(joined, 'confirmed'));
  return [
    ...lines.filter((_line, index) => !small.has(index)),
    { label: 'Smaller groups together', applied, confirmed },
  ];
}

function maskBreakdown(breakdown: Breakdown<number>): Breakdown {
  const lines = breakdown.byDate ? breakdown.lines : withSmallGroupsJoined(breakdown.lines);
  const noApplied = toHide([column(lines, 'applied')]);
  // The number confirmed would set a floor under a hidden number of applications.
  // With both shown, anyone can work out how many were not confirmed, so that counts too.
  const notConfirmed = lines.map(({ applied, confirmed }) => applied - confirmed);
  const noConfirmed = toHide([column(lines, 'confirmed'), notConfirmed], noApplied);
  return {
    ...breakdown,
    lines: lines.map(({ label, applied, confirmed }, index) => ({
      label,
      applied: noApplied.has(index) ? null : applied,
      confirmed: noConfirmed.has(index) ? null : confirmed,
    })),
  };
}

/** As `maskBreakdown`, for three counts that each include the next. */
function maskOutcomeLines(all: OutcomeLine<number>[]): OutcomeLine[] {
  const small = all.length > 1 ? toHide([all.map(({ started }) => started)]) : new Set();
  const joined = all.filter((_line, index) => small.has(index));
  const [started, completed, passed] = OUTCOME_COLUMNS.map((name) =>
    sum(joined.map((line) => line[name])),
  ) as [number, number, number];
  const lines = [
    ...all.filter((_line, index) => !small.has(index)),
    ...(joined.length > 0
      ? [{ label: 'Smaller classes together', started, completed, passed }]
      : []),
  ];
  const of = (count: (line: OutcomeLine<number>) => number): number[] => lines.map(count);
  const noStarted = toHide([of((line) => line.started)]);
  const noCompleted = toHide(
    [of((line) => line.completed), of((line) => line.started - line.completed)],
    noStarted,
  );
  const noPassed = toHide(
    [of((line) => line.passed), of((line) => line.completed - line.passed)],
    noCompleted,
  );
  return lines.map((line, index) => ({
    label: line.label,
    started: noStarted.has(index) ? null : line.started,
    completed: noCompleted.has(index) ? null : line.completed,
    passed: noPassed.has(index) ? null : line.passed,
  }));
}

export function toShare({ total, breakdowns, callbacks, help, outcomes }: Report<number>): Report {
  const masked = (count: number): Count => (count < SMALLEST_SHOWN ? null : count);
  return {
    total: {
      applied: masked(total.applied),
      confirmed: masked(total.applied - total.confirmed) && masked(total.confirmed),
    },
    breakdowns: breakdowns.map(maskBreakdown),
    ...(callbacks && { callbacks: maskBreakdown(callbacks) }),
    ...(help && { help: maskBreakdown(help) }),
    ...(outcomes && {
      outcomes: {
        total: maskOutcomeLines([outcomes.total])[0]!,
        lines: maskOutcomeLines(outcomes.lines),
      },
    }),
  };
}
