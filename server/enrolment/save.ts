/** Writing a record, along with the mail that follows from it. Call these inside a commit. */
import type { Store } from '../store/store';
import type { Post, Submission } from '../store/submissions';
import { changedFields } from './corrections';
import { STAGES } from './stages';

/** Gives the new reference. A form from the website is mailed to the office, and earns a receipt. */
export function addRecord({ submissions, outbox }: Store, post: Post, now: number): string {
  const { id, reference } = submissions.insert(post, now);
  if (!post.spam && (post.source ?? 'website') === 'website') {
    outbox.tellOffice(id, now);
    outbox.sendReceipt(id, post.answers.email ?? '', now);
  }
  return reference;
}

/** Stops any unsent mail that the change has made untrue. */
export function saveRecord({ submissions, outbox }: Store, record: Submission): void {
  const { id, reference, answers, stage, spam } = record;
  const changed = changedFields(submissions.find(reference)!.answers, answers);
  const hasMoved = changed.includes('coursename') || changed.includes('class');
  submissions.update(record);
  if (spam || !answers.email) outbox.cancel(id, ['sender', 'deposit', 'place']);
  const { letter, isConfirmed } = STAGES[stage];
  if (hasMoved || letter !== 'deposit') outbox.cancel(id, ['deposit']);
  if (hasMoved || !isConfirmed) outbox.cancel(id, ['place']);
}
