/** Where a learner stands, and the one thing that they should do next. */
import type { PageWord } from '@/lib/model/learner-words';
import type { SiteManifest } from '@/lib/model/manifest';
import { hasAccepted, isJoiningFormDue, isStillToCome } from '../enrolment/learner-steps';
import { depositOf, shortfallOf, takesDeposit } from '../enrolment/money';
import { isInClassThatIsOff } from '../enrolment/places';
import { STAGES, type StageRules } from '../enrolment/stages';
import type { Submission } from '../store/submissions';

export interface Standing {
  status: PageWord;
  next: PageWord;
}

const STATUS: Record<StageRules['place'], PageWord> = {
  applying: 'is_applying',
  held: 'is_held',
  offered: 'is_offered',
  waiting: 'is_waiting',
  none: 'is_closed',
};

/** Whether the office has asked for a deposit that is still to pay. */
export function isDepositDue(record: Submission): boolean {
  const { awaitsDeposit, letter, place } = STAGES[record.stage];
  if (!isStillToCome(record) || record.requests.includes('cannot_come')) return false;
  if (shortfallOf(record) > 0) return place !== 'waiting';
  return awaitsDeposit && letter !== null && takesDeposit(record);
}

/** In pence, or 0 if the website does not give the deposit. */
export function depositLeft(record: Submission): number {
  return Math.max(depositOf(record) - record.paidPence, 0);
}

function nextFor(record: Submission, site: SiteManifest): PageWord {
  const { place, isConfirmed } = STAGES[record.stage];
  if (record.requests.includes('cannot_come')) return 'next_wait';
  if (place === 'offered' && !hasAccepted(record)) return 'next_accept';
  if (isDepositDue(record)) return 'next_pay';
  if (isJoiningFormDue(record, site)) return 'next_join';
  return isConfirmed && record.class ? 'next_come' : 'next_wait';
}

export function standingOf(record: Submission, site: SiteManifest): Standing {
  const { place, isConfirmed } = STAGES[record.stage];
  if (record.stage === 'duplicate') return { status: 'is_duplicate', next: 'next_wait' };
  if (place === 'none') return { status: 'is_closed', next: 'next_call' };
  if (isInClassThatIsOff(record)) return { status: 'is_cancelled', next: 'next_cancelled' };
  if (!isStillToCome(record)) return { status: 'is_ended', next: 'next_call' };
  const next = nextFor(record, site);
  if (isConfirmed) return { status: 'is_confirmed', next };
  return { status: place === 'applying' && next === 'next_pay' ? 'is_asked' : STATUS[place], next };
}
