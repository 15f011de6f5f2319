/** The dates that a report covers. */
import { addDays, isIsoDay, today } from '@/lib/model/dates';
import type { TimeRange } from '@/server/store/counts';
import { startOfDay } from '@/server/support/time';

/** Both days are included. Each is written as 2026-06-01. */
export interface Period {
  from: string;
  to: string;
}

/** No form came before this, so a slip in the year cannot ask for thousands of months. */
const EARLIEST = '2020-01-01';

export function usualPeriods(now: string): (Period & { label: string })[] {
  const [year, month] = now.split('-').map(Number) as [number, number];
  const first = (inYear: number, inMonth: number): string =>
    new Date(Date.UTC(inYear, inMonth - 1)).toISOString().slice(0, 10);
  const aprilYear = month < 4 ? year - 1 : year;
  const quarter = month - ((month - 1) % 3);
  return [
    { label: 'Last 12 months', from: first(year, month - 11), to: now },
    { label: 'Last month', from: first(year, month - 1), to: addDays(first(year, month), -1).iso },
    {
      label: 'Last quarter',
      from: first(year, quarter - 3),
      to: addDays(first(year, quarter), -1).iso,
    },
    { label: 'Since April', from: first(aprilYear, 4), to: now },
    { label: 'Last April to March', from: first(aprilYear - 1, 4), to: `${aprilYear}-03-31` },
  ];
}

/** If there is an error, the dates are given back as they were typed. */
export function periodIn(query: URLSearchParams): Period & { error?: string } {
  const usual = usualPeriods(today())[0]!;
  const from = query.get('from') || usual.from;
  const to = query.get('to') || usual.to;
  if (!isIsoDay(from) || !isIsoDay(to)) return { from, to, error: 'Choose two real dates.' };
  if (from > to) return { from, to, error: 'The first date must come before the second.' };
  if (from > usual.to || to < EARLIEST) return { from, to, error: 'No form came in those dates.' };
  return { from: from < EARLIEST ? EARLIEST : from, to: to > usual.to ? usual.to : to };
}

/** The first and the last may each be only part of a month. */
export function monthsOf({ from, to }: Period): Period[] {
  const months = [];
  for (let first = from; first <= to;) {
    const next = `${addDays(`${first.slice(0, 7)}-01`, 31).iso.slice(0, 7)}-01`;
    months.push({ from: first, to: next > to ? to : addDays(next, -1).iso });
    first = next;
  }
  return months;
}

export function rangeOf({ from, to }: Period): TimeRange {
  return [startOfDay(from), startOfDay(addDays(to, 1).iso)];
}
