/** How any step is taken and undone: in one commit, with an entry in the record's history. */
import { isDeepStrictEqual } from 'node:util';
import type { FieldChanges, HistoryEntry, NewEntry } from '../store/history';
import type { Store } from '../store/store';
import type { FromLearner, Submission } from '../store/submissions';
import { saidInWords } from './describe';
import { restaged } from './money';
import { saveRecord } from './save';
import { STAGES } from './stages';

/** Its message tells the staff why. Nothing has been changed. */
export class StepRefused extends Error {}

/** Who the history names for what follows from a publish. */
export const THE_WEBSITE = 'The website';

/** Who is acting on which record. With `version`, the step is refused if the record has changed. */
export interface Act {
  reference: string;
  who: string;
  version?: number;
  now?: number;
}

/** A step's entry in the history, and the fields of the record that it sets. */
export type Step = Omit<NewEntry, 'who' | 'change'> & { set?: Partial<Submission> };

/** Undo puts these fields back, and the answers. */
const UNDOABLE = [
  'stage',
  'stageAt',
  'doneAt',
  'owner',
  'spam',
  'told',
  'classFlag',
  'isWaived',
  'depositAsked',
  'fee',
  'keptPence',
  'outcome',
  'textDue',
  'requests',
  'isIdSeen',
  'isGiven',
];
const ANSWER = 'answers.';

function valueOf(record: Submission, key: string): unknown {
  return key.startsWith(ANSWER)
    ? (record.answers[key.slice(ANSWER.length)] ?? '')
    : record[key as keyof Submission];
}

function changesBetween(before: Submission, after: Submission): FieldChanges {
  const answers = Object.keys({ ...before.answers, ...after.answers });
  const changes: FieldChanges = {};
  for (const key of [...UNDOABLE, ...answers.map((name) => ANSWER + name)]) {
    const was = valueOf(before, key);
    const is = valueOf(after, key);
    if (!isDeepStrictEqual(was, is)) changes[key] = [was, is];
  }
  return changes;
}

function stillStands(record: Submission, changes: FieldChanges, key: string): boolean {
  return isDeepStrictEqual(valueOf(record, key), changes[key]![1]);
}

function reverted(record: Submission, changes: FieldChanges): Submission {
  const restored = { ...record, answers: { ...record.answers } };
  for (const [key, [before]] of Object.entries(changes)) {
    if (!stillStands(record, changes, key)) continue;
    if (key.startsWith(ANSWER)) restored.answers[key.slice(ANSWER.length)] = before as string;
    else Object.assign(restored, { [key]: before });
  }
  return restored;
}

/** An outcome is counted with its class, so it must never pass to another or be dropped. */
function checkOutcomeStays(before: Submission, after: Submission): void {
  if (!before.outcome || before.answers.class === after.answers.class) return;
  throw new StepRefused(
    'They have an outcome in this class, which the report counts. For another class, take a new application.',
  );
}

/** A confirmed learner's fee no longer follows their course's. */
function withFeeFixed(record: Submission): Submission {
  const isDue = !record.fee && STAGES[record.stage].isConfirmed;
  return isDue ? { ...record, fee: { pence: record.course?.feePence ?? null } } : record;
}

/** What follows from any step: a fee belongs to one course unless staff set it, a text belongs to one class, and a request goes once it is met. */
function withConsequences(before: Submission, after: Submission): Submission {
  checkOutcomeStays(before, after);
  const { isConfirmed, isClosed, place } = STAGES[after.stage];
  const isSameClass = before.answers.class === after.answers.class;
  const keepsFee = before.answers.coursename === after.answers.coursename || after.fee?.isOwn;
  const isLeaving = after.stage !== before.stage && (place === 'none' || place === 'waiting');
  const isAnswered: Record<FromLearner, boolean> = {
    accept: isConfirmed || isLeaving || !isSameClass,
    cannot_come: isLeaving || !isSameClass,
    can_come: false,
    call_me: false,
    joining: place === 'none',
  };
  return withFeeFixed({
    ...after,
    requests: after.requests.filter((request) => !isAnswered[request]),
    fee: keepsFee ? after.fee : null,
    keptPence: isClosed ? after.keptPence : null,
    isGiven: after.isGiven && before.answers.topic === after.answers.topic,
    textDue: isSameClass && place !== 'none' ? after.textDue : null,
  });
}

/** Refuses if the record has been erased, or has changed since the person opened it. */
export function recordFor(
  store: Store,
  { reference, version, who }: Partial<Act> & Pick<Act, 'reference'>,
): Submission {
  const record = store.submissions.find(reference);
  if (!record) throw new StepRefused('This record has been erased.');
  if (version === undefined || version === record.version) return record;
  const last = store.history.of(record.id).find(({ note }) => note === null);
  if (last && last.who === who) {
    throw new StepRefused(
      `That page was out of date, because of your own last step: ${last.what}. If that was a slip, undo it on their record.`,
    );
  }
  const latest = last ? ` ${last.who}: ${last.what}.` : '';
  throw new StepRefused(
    `This record changed while you had it open.${latest} Check it, then try again.`,
  );
}

/** Gives the id of the step's entry in the history. `decide` may throw `StepRefused`. */
export function takeStep(
  store: Store,
  act: Act,
  decide: (record: Submission, now: number) => Step,
): number {
  const { who, now = Date.now() } = act;
  return store.commit(() => {
    const record = recordFor(store, act);
    const { set, ...entry } = decide(record, now);
    const next = withConsequences(record, restaged(store, record, { ...record, ...set }, now));
    saveRecord(store, next);
    return store.history.add(
      record.id,
      { ...entry, who, change: changesBetween(record, next) },
      now,
    );
  });
}

/** A step can be undone while all that it set still stands, so Undo never loses a later step. */
export function canUndo(record: Submission, { change, undoneAt }: HistoryEntry): boolean {
  if (!change || undoneAt !== null) return false;
  // A letter that has since gone changes `told`, and a learner changes `requests`. Neither is a later step.
  const keys = Object.keys(change);
  const isSideEffect = (key: string): boolean =>
    key === 'told' || (key === 'requests' && keys.length > 1);
  return keys.every((key) => isSideEffect(key) || stillStands(record, change, key));
}

export function undoStep(store: Store, act: Act, entryId: number): number {
  const { who, now = Date.now() } = act;
  const { history, outbox, payments } = store;
  return store.commit(() => {
    const record = recordFor(store, act);
    const entry = history.of(record.id).find(({ id }) => id === entryId);
    if (!entry || !canUndo(record, entry)) {
      throw new StepRefused('That step is already undone, or a later step must be undone first.');
    }
    if (entry.paymentId) payments.unmatch(entry.paymentId);
    if (store.submissions.find(record.reference)!.paidPence < 0)
      throw new StepRefused('That payment has been refunded. Undo the refund first.');
    const mail = outbox.find(entry.mailId);
    if (mail) outbox.cancelOne(mail.id);
    const before = reverted(record, entry.change!);
    // Undo must not put back something that the learner has since taken back.
    const isTakenBack = history
      .of(record.id)
      .some(({ id, what }) => id > entry.id && what === saidInWords('can_come'));
    if (isTakenBack && !record.requests.includes('cannot_come'))
      before.requests = before.requests.filter((request) => request !== 'cannot_come');
    const restored = withFeeFixed(restaged(store, record, before, now));
    checkOutcomeStays(record, restored);
    saveRecord(store, restored);
    history.markUndone(entry.id, now);
    const unsent = mail?.state === 'sent' ? '. The email had gone, and cannot be unsent' : '';
    return history.add(record.id, { who, what: `Undid “${entry.what}”${unsent}` }, now);
  });
}
