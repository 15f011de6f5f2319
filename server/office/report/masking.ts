/** The report for funders: counts only, and a version of it that is safe to share. */

/** Null where it is hidden. */
export type Count = number | null;

export interface Counts<Value extends Count = Count> {
  applied: Value;
  confirmed: Value;
}

export interface Line<Value extends Count = Count> extends Counts<Value> {
  label: string;
}

export interface Breakdown<Value extends Count = Count> {
  title: string;
  /** Every application is in exactly one line. */
  lines: Line<Value>[];
  /** Set when the lines are the calendar's, and so are there whoever applied. */
  byDate?: true;
}

export interface Report<Value extends Count = Count> {
  total: Counts<Value>;
  breakdowns: Breakdown<Value>[];
  /** Requests for a call, if there were any. `applied` counts them all, and `confirmed` those that led to an application. */
  callbacks?: Breakdown<Value>;
}

export const SMALLEST_SHOWN = 5;

function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/**
 * Which of a column's counts to hide: the small ones, and then the next smallest until taking the
 * rest from the total gives only the sum of several, and not a small sum either.
 */
function toHide(counts: number[], already = new Set<number>()): Set<number> {
  const hidden = new Set(already);
  const smallestFirst = [...counts.keys()].sort((a, b) => counts[a]! - counts[b]!);
  for (const index of smallestFirst) {
    const together = sum([...hidden].map((each) => counts[each]!));
    const isSafe = hidden.size === 0 || (hidden.size > 1 && together >= SMALLEST_SHOWN);
    if (counts[index]! < SMALLEST_SHOWN || !isSafe) hidden.add(index);
  }
  return hidden;
}

function column(lines: Line<number>[], name: keyof Counts): number[] {
  return lines.map((line) => line[name]);
}

/** A rare answer's very label, such as a postcode district, can point to a person. */
function withSmallGroupsJoined(lines: Line<number>[]): Line<number>[] {
  const small = toHide(column(lines, 'applied'));
  if (small.size === 0) return lines;
  const joined = lines.filter((_line, index) => small.has(index));
  const [applied, confirmed] = [sum(column(joined, 'applied')), sum(column(joined, 'confirmed'))];
  return [
    ...lines.filter((_line, index) => !small.has(index)),
    { label: 'Smaller groups together', applied, confirmed },
  ];
}

function maskBreakdown(breakdown: Breakdown<number>): Breakdown {
  const lines = breakdown.byDate ? breakdown.lines : withSmallGroupsJoined(breakdown.lines);
  const noApplied = toHide(column(lines, 'applied'));
  // The number confirmed would set a floor under a hidden number of applications.
  const noConfirmed = toHide(column(lines, 'confirmed'), noApplied);
  return {
    ...breakdown,
    lines: lines.map(({ label, applied, confirmed }, index) => ({
      label,
      applied: noApplied.has(index) ? null : applied,
      confirmed: noConfirmed.has(index) ? null : confirmed,
    })),
  };
}

export function toShare({ total, breakdowns, callbacks }: Report<number>): Report {
  const masked = (count: number): Count => (count < SMALLEST_SHOWN ? null : count);
  return {
    total: { applied: masked(total.applied), confirmed: masked(total.confirmed) },
    breakdowns: breakdowns.map(maskBreakdown),
    ...(callbacks && { callbacks: maskBreakdown(callbacks) }),
  };
}
