/** What becomes of a form on the day that it is sent: its class, and what its sender is told. */
import type { ClassOption, FormSettings, Thanks } from '@/lib/forms/settings';
import { whileClosed } from './closures';
import { lastDayToApply, type Course, type CourseClass } from './courses';
import { withWeekday, type Day } from './dates';
import { asSentences, feeNotes } from './fees';
import type { ClassRecord, Costs } from './manifest';

/** Why the office must look at the class that an application names. */
export type ClassFlag = 'full' | 'closed' | 'unknown' | 'other course';

export function classOption(item: CourseClass): ClassOption {
  const { name, course, starts, times, full } = item;
  const label = times ? `${starts.text}: ${times}` : withWeekday(starts);
  return { name, course: course.form_value, label, until: lastDayToApply(item).iso, full };
}

export function classRecord(item: CourseClass): ClassRecord {
  const { starts, ends, times, where, places } = item;
  return { ...classOption(item), starts: starts.iso, ends: ends?.iso, times, where, places };
}

export function costsOf(course: Course): Costs {
  const { fee, deposit } = course;
  return {
    fee: fee && asSentences([fee.text, ...feeNotes(course)]),
    deposit: deposit?.text,
    depositPence: deposit && Math.round(deposit.pounds * 100),
  };
}

export function classFlag(
  chosen: ClassOption | undefined,
  course: string | undefined,
  day: string,
): ClassFlag | undefined {
  if (!chosen) return 'unknown';
  if (chosen.course !== course) return 'other course';
  if (chosen.until < day) return 'closed';
  return chosen.full ? 'full' : undefined;
}

export function asksDeposit({ options }: FormSettings, course: string | undefined): boolean {
  return !(course && options.coursename.options.find(({ value }) => value === course)?.noDeposit);
}

export interface Circumstances {
  deposit: boolean;
  /** Set if the office is closed. */
  reopens?: Day;
}

export function nextStepsFor(
  { nextSteps, stepsWithoutDeposit }: Thanks,
  { deposit, reopens }: Circumstances,
): string[] {
  const steps = deposit ? nextSteps : (stepsWithoutDeposit ?? nextSteps);
  const told = steps.map((step) => whileClosed(step, reopens));
  const isUnsaid = reopens && told.join() === steps.join();
  return isUnsaid ? [`Our office is closed. It reopens on ${reopens.text}.`, ...told] : told;
}
