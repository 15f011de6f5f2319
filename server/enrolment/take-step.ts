/** How any step is taken and undone: in one commit, with an entry in the record's history. */
import { isDeepStrictEqual } from 'node:util';
import type { FieldChanges, HistoryEntry, NewEntry } from '../store/history';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { restaged } from './money';
import { saveRecord } from './save';
import { STAGES } from './stages';

/** Its message tells the staff why. Nothing has been changed. */
export class StepRefused extends Error {}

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

/** What follows from any step: a fee belongs to one course, and an outcome or a text to one class. */
function withConsequences(before: Submission, after: Submission): Submission {
  const { isConfirmed, place } = STAGES[after.stage];
  const isSameClass = before.answers.class === after.answers.class;
  const fee = before.answers.coursename === after.answers.coursename ? after.fee : null;
  return {
    ...after,
    fee: fee ?? (isConfirmed ? { pence: after.course?.feePence ?? null } : null),
    outcome: isSameClass ? after.outcome : null,
    textDue: isSameClass && place !== 'none' ? after.textDue : null,
  };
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
  // A letter that has since gone changes `told`, and that is no reason to refuse.
  return Object.keys(change).every((key) => key === 'told' || stillStands(record, change, key));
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
    saveRecord(store, restaged(store, record, reverted(record, entry.change!), now));
    history.markUndone(entry.id, now);
    const unsent = mail?.state === 'sent' ? '. The email had gone, and cannot be unsent' : '';
    return history.add(record.id, { who, what: `Undid “${entry.what}”${unsent}` }, now);
  });
}
