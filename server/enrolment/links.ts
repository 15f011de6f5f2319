/** When the link to a learner's own page works. */
import { addDays, today } from '@/lib/model/dates';
import { phoneKey } from '../store/search';
import type { Submission } from '../store/submissions';
import { DAY } from '../support/time';
import { lastDayOf } from './places';
import { STAGES } from './stages';

/** After their class's last day, or after they withdraw. The privacy notice gives this. */
const LASTS_DAYS = 30;

export function hasLink(
  { token, spam, stage, stageAt, class: item }: Submission,
  now = Date.now(),
): boolean {
  if (!token || spam) return false;
  if (STAGES[stage].isClosed && now - (stageAt ?? 0) > LASTS_DAYS * DAY) return false;
  return !item || today(now) <= addDays(lastDayOf(item), LASTS_DAYS).iso;
}

/** Whether an address or a number that the link may have gone to has been corrected. */
export function isReaddressed({ answers: was }: Submission, { answers: is }: Submission): boolean {
  return Boolean(
    (was.email && was.email.toLowerCase() !== is.email?.toLowerCase()) ||
    (was.phone && phoneKey(was.phone) !== phoneKey(is.phone)),
  );
}

/** A link that has ended never works again, even if the application is reopened. */
export function needsNewLink(before: Submission, after: Submission): boolean {
  return (
    before.token !== null && (isReaddressed(before, after) || !hasLink({ ...before, spam: false }))
  );
}
