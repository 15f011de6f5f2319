/** What becomes of a form on the day that it is sent: its class, and what its sender is told. */
import type { FormSettings, Thanks } from '@/lib/forms/settings';
import { whileClosed } from './closures';
import type { Day } from './dates';
import type { ClassDetails } from './manifest';

/** Why the office must look at the class that an application names. */
export type ClassFlag = 'full' | 'closed' | 'unknown' | 'other course';

export function classFlag(
  chosen: ClassDetails | undefined,
  course: string | undefined,
  day: string,
): ClassFlag | undefined {
  if (!chosen) return 'unknown';
  if (chosen.course !== course) return 'other course';
  if (chosen.until < day || chosen.unlisted || chosen.cancelled) return 'closed';
  return chosen.full ? 'full' : undefined;
}

export function asksDeposit({ options }: FormSettings, course: string | undefined): boolean {
  return !(course && options.coursename.options.find(({ value }) => value === course)?.noDeposit);
}

export interface Circumstances {
  deposit: boolean;
  /** Whether their class is full. */
  waitingList?: boolean;
  /** Set if the office is closed. */
  reopens?: Day;
}

export function nextStepsFor(
  { nextSteps, stepsWithoutDeposit, stepsOnWaitingList = [] }: Thanks,
  { deposit, waitingList, reopens }: Circumstances,
): string[] {
  const usual = deposit ? nextSteps : (stepsWithoutDeposit ?? nextSteps);
  const steps = waitingList
    ? ['That class is full, so you are asking to join its waiting list.', ...stepsOnWaitingList]
    : usual;
  const told = steps.map((step) => whileClosed(step, reopens));
  const isUnsaid = reopens && told.join() === steps.join();
  return isUnsaid ? [`Our office is closed. It reopens on ${reopens.text}.`, ...told] : told;
}
