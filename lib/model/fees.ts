import { AVAILABILITY_LABELS, NOT_SET, type Course } from './courses';
import type { DayOrWords } from './dates';
import { groupBy } from './entries';

export const FEE_COLUMNS = ['Course', 'Length', 'Fee', 'Next start'];

/** When a course next starts, or why it does not. A class with places comes before one without. */
export function nextStart({ availability, classes, next_start }: Course): DayOrWords {
  const unavailable = AVAILABILITY_LABELS[availability];
  if (unavailable) return { text: unavailable };
  const next =
    classes.find(({ state }) => state === 'open') ??
    classes.find(({ state }) => state !== 'cancelled');
  if (!next) return next_start ?? { text: NOT_SET };
  const note = { open: '', full: ' (full)', closed: ' (applications closed)', cancelled: '' }[
    next.state
  ];
  return { iso: next.starts.iso, text: next.starts.text + note };
}

export function feeText({ fee }: Course): string {
  return fee?.text ?? NOT_SET;
}

/** The sentences that go with a fee, wherever it is shown. */
export function feeNotes({ fee, fee_note }: Course): string[] {
  return [fee?.note, fee_note].filter((note) => note !== undefined);
}

export function asSentences(notes: string[]): string {
  return notes
    .map((note, at) => (at < notes.length - 1 ? note.replace(/(?<![.!?])$/, '.') : note))
    .join(' ');
}

export function takesDeposit({ fee, deposit }: Course): boolean {
  return fee?.pounds !== 0 && deposit?.pounds !== 0;
}

export interface FeeRow {
  title: string;
  href: string;
  duration: string;
  fee: string;
  feeNotes: string[];
  nextStart: DayOrWords;
}

export interface FeeGroup {
  heading: string;
  rows: FeeRow[];
}

function feeRow(course: Course): FeeRow {
  const { title, href, duration, deposit, free_for } = course;
  const more = [deposit?.pounds && `Deposit: ${deposit.text}`, free_for && `Free for: ${free_for}`];
  return {
    title,
    href,
    duration: duration.text || NOT_SET,
    fee: feeText(course),
    feeNotes: [...feeNotes(course), ...more.filter((note) => typeof note === 'string')],
    nextStart: nextStart(course),
  };
}

/** Every course, under its menu heading. The web page and the PDF both show exactly this. */
export function feesTable(courses: Course[]): FeeGroup[] {
  const groups = groupBy(courses, ({ group }) => group);
  return groups.map(([heading, members]) => ({ heading, rows: members.map(feeRow) }));
}
