/** What becomes of a visitor's post: a new record, or another try at one that is stored. */
import type { Store } from '../store/store';
import type { Post, Submission } from '../store/submissions';
import { changeInWords } from './corrections';
import { earlierTry } from './earlier-try';
import { withStageEarned } from './money';
import { addRecord, saveRecord } from './save';
import { STAGES } from './stages';

export interface Received {
  reference: string;
  /** This form was already stored, under this reference. */
  repeat: boolean;
}

/** This many earlier sets of answers are kept, the first always among them, so no record grows without end. */
const EARLIER_KEPT = 10;

/** Stores the posts and queues their mail in one commit. If it throws, none is stored. */
export function receive(store: Store, posts: Post[], now = Date.now()): Received[] {
  return store.commit(() => {
    // If the clock has gone back, putting it right must count as a jump: these forms look old.
    if (now < (store.facts.get('clock') ?? 0)) store.facts.set('clock', now);
    return posts.map((post) => {
      const stored = earlierTry(store, post, now);
      if (!stored) return { reference: addRecord(store, post, now), repeat: false };
      receiveAgain(store, stored, post, now);
      return { reference: stored.reference, repeat: true };
    });
  });
}

/** Takes the newer answers, puts a finished record back on To do, and tells whoever must know. */
function receiveAgain(store: Store, stored: Submission, post: Post, now: number): void {
  const { submissions, history, outbox } = store;
  const { id, form } = stored;
  const spam = stored.spam && post.spam;
  // Sending the same words again must not wipe out what the office has since put right.
  const { answers, told, classFlag } = submissions.isLastPost(id, post) ? stored : post;
  const changed = changeInWords(form, stored.answers, answers);
  const reopened = stored.doneAt !== null && !spam;
  const earlier = changed ? [...stored.earlier, stored.answers] : stored.earlier;
  submissions.setLastPost(id, { ...post, spam });
  if (!changed && !reopened && spam === stored.spam) return;

  const restarts = reopened && STAGES[stored.stage].restartsIfSentAgain;
  const record: Submission = {
    ...stored,
    answers,
    earlier: earlier.length > EARLIER_KEPT ? earlier.toSpliced(1, 1) : earlier,
    spam,
    told,
    classFlag,
    countsFrom: post.countsFrom,
    ...(reopened && { doneAt: null, reopenedAt: now }),
    ...(restarts && { stage: 'new', stageAt: now }),
  };
  saveRecord(store, withStageEarned(store, record, now));
  if (earlier.length <= EARLIER_KEPT || reopened) {
    history.add(id, { who: 'The sender', what: changed || 'Sent the form again' }, now);
  }
  if (spam) return;
  outbox.tellOffice(id, form, now);
  const hasNewLink = submissions.find(stored.reference)!.token !== stored.token;
  if (stored.spam || hasNewLink || answers.email !== stored.answers.email) {
    outbox.sendReceipt(id, post.answers.email ?? '', now);
  }
}
