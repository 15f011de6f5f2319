import { AVAILABILITY_LABELS, NOT_SET, type Course } from './courses';
import { groupBy } from './entries';

export interface FeeRow {
  title: string;
  href: string;
  duration: string;
  fee: string;
  /** Whether the fee includes the exam. */
  feeNote?: string;
  nextStart: string;
}

export interface FeeGroup {
  heading: string;
  rows: FeeRow[];
}

export const FEE_COLUMNS = ['Course', 'Length', 'Fee', 'Next start'];

/** When a course next starts, or why it does not. */
export function nextStart({ availability, next_start }: Course): string {
  return AVAILABILITY_LABELS[availability] ?? next_start?.text ?? NOT_SET;
}

function feeRow(course: Course): FeeRow {
  return {
    title: course.title,
    href: course.href,
    duration: course.duration.text || NOT_SET,
    fee: course.fee?.text ?? NOT_SET,
    feeNote: course.fee?.note,
    nextStart: nextStart(course),
  };
}

/** Every course, under its menu heading. The web page and the PDF both show exactly this. */
export function feesTable(courses: Course[]): FeeGroup[] {
  return groupBy(courses, ({ group }) => group).map(([heading, members]) => ({
    heading,
    rows: members.map(feeRow),
  }));
}
