/** What is waiting on the office. It is worked out from the records, and never kept as a list. */
import type { ListPage } from '../store/lists';
import type { Mail } from '../store/outbox';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { DAY, HOUR } from '../support/time';
import { STAGES, stagesWhere, type StageRules } from './stages';

/** `contact` is for applications and `reply` for the other forms, so that junk in one never buries the other. */
export type Task =
  'contact' | 'reply' | 'requests' | 'text' | 'refund' | NonNullable<StageRules['task']>;

export const REPLY_WITHIN = 48 * HOUR;
export const DUE_SOON = 12 * HOUR;
/** How long someone has to answer before they come back to To do. */
const PATIENCE: Partial<Record<Task, number>> = { chase: 7 * DAY, offered: 3 * DAY };

/** The one deadline. The site promises it to applicants; for anyone else it is only the office's aim. */
export function replyBy({ receivedAt, reopenedAt, countsFrom }: Submission): number {
  return (countsFrom ?? reopenedAt ?? receivedAt) + REPLY_WITHIN;
}

/** The longest wait comes first. */
export function toDo({ lists }: Store, task: Task, page = 1): ListPage {
  if (task === 'contact') return lists.notContacted('applications', { page });
  if (task === 'reply') return lists.notContacted('others', { page });
  if (task === 'requests') return lists.withRequests(page);
  if (task === 'text') return lists.toText(page);
  if (task === 'refund')
    return lists.withMoneyUndecided(
      stagesWhere(({ isClosed }) => isClosed),
      page,
    );
  const patience = PATIENCE[task];
  const until = patience && Date.now() - patience;
  return lists.contactedAt(
    stagesWhere((rules) => rules.task === task),
    { page, until },
  );
}

/** Whether the last mail that reached an outcome was refused, and the address is still the same. */
export function isAddressRefused({ outbox, history }: Store, { id }: Submission): boolean {
  const last = outbox
    .about(id)
    .findLast(
      ({ audience, state }) => audience !== 'office' && ['sent', 'refused'].includes(state),
    );
  if (last?.state !== 'refused') return false;
  return !history
    .of(id)
    .some(
      ({ at, change, undoneAt }) => at >= last.queuedAt && !undoneAt && change?.['answers.email'],
    );
}

/** The letter that took them to their stage or, until someone is in touch, their receipt. */
export function expectedMail({ outbox }: Store, record: Submission): Mail | undefined {
  const { letter } = STAGES[record.stage];
  if (!letter) return record.doneAt ? undefined : outbox.latest(record.id, 'sender');
  // A step queues its letter and sets the stage at the same moment.
  return outbox
    .about(record.id)
    .findLast(({ audience, queuedAt }) => audience === letter && queuedAt === record.stageAt);
}

/** People whose stage says that they were sent a letter, although it never went. */
export function notReached({ lists }: Store): Submission[] {
  return (['deposit', 'place', 'offer'] as const)
    .flatMap((name) =>
      lists.withFailedLetter(
        name,
        stagesWhere(({ letter }) => letter === name),
      ),
    )
    .sort((a, b) => a.id - b.id);
}
