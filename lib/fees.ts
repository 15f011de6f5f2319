import type { Course } from '@/lib/content/model';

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

const NOT_SET = 'Ask us';

function nextStart(course: Course): string {
  if (course.coming_soon) return 'Coming soon';
  if (course.kind === 'certification' && course.version.state === 'discontinued') {
    return 'Exam no longer offered';
  }
  return course.next_start || NOT_SET;
}

function feeRow(course: Course): FeeRow {
  return {
    title: course.title,
    href: course.href,
    duration: course.duration || NOT_SET,
    fee: course.fee?.text ?? NOT_SET,
    feeNote: course.fee?.note,
    nextStart: nextStart(course),
  };
}

/** Every course, under its menu heading. The web page and the PDF both show exactly this. */
export function feesTable(courses: Course[]): FeeGroup[] {
  const headings = new Set(courses.map((course) => course.group));
  return [...headings].map((heading) => ({
    heading,
    rows: courses.filter((course) => course.group === heading).map(feeRow),
  }));
}
