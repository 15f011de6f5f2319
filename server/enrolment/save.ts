/** Writing a record, along with the mail that follows from it. Call these inside a commit. */
import type { Store } from '../store/store';
import { newToken, type Post, type Submission } from '../store/submissions';
import { changedFields } from './corrections';
import { needsNewLink } from './links';
import { shortfallOf } from './money';
import { STAGES } from './stages';

/** Gives the new reference. A form from the website is mailed to the office, and earns a receipt. */
export function addRecord({ submissions, outbox }: Store, post: Post, now: number): string {
  const { id, reference } = submissions.insert(post, now);
  if (!post.spam && (post.source ?? 'website') === 'website') {
    outbox.tellOffice(id, post.form, now);
    outbox.sendReceipt(id, post.answers.email ?? '', now);
  }
  return reference;
}

/** Stops any unsent mail that the change has made untrue, and ends a link that may be a stranger's. */
export function saveRecord({ submissions, outbox }: Store, record: Submission): void {
  const { id, reference, answers, stage, spam } = record;
  const before = submissions.find(reference)!;
  const changed = changedFields(before.answers, answers);
  const hasMoved = changed.includes('coursename') || changed.includes('class');
  const token = needsNewLink(before, record) ? newToken() : record.token;
  submissions.update({ ...record, token });
  if (token !== before.token) outbox.replaceInUnsent(id, before.token!, token!);
  if (spam || !answers.email) outbox.cancel(id, ['sender', 'deposit', 'place', 'offer', 'class']);
  if (spam) outbox.cancel(id, ['office']);
  // A real person who was taken for spam is still owed their reference.
  if (before.spam && !spam && outbox.latest(id, 'sender')?.state === 'cancelled')
    outbox.sendReceipt(id, answers.email ?? '', Date.now());
  const { letter, isConfirmed, place } = STAGES[stage];
  const owes = letter === 'deposit' || shortfallOf(submissions.find(reference)!) > 0;
  if (hasMoved || !owes) outbox.cancel(id, ['deposit']);
  if (hasMoved || !isConfirmed) outbox.cancel(id, ['place']);
  if (hasMoved || (place !== 'offered' && place !== 'held')) outbox.cancel(id, ['offer']);
  if (hasMoved || place === 'none') outbox.cancel(id, ['class']);
}
