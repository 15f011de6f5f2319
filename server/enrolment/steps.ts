/** What staff and Stripe can do to a record. Most steps give the id of their entry in its history. */
import { readReference } from '@/lib/forms/payment';
import type { Answers } from '@/lib/forms/validate';
import type { ClassDetails } from '@/lib/model/manifest';
import type { Letter, LetterName } from '../store/outbox';
import type { NewPayment, Payment, PaymentMethod } from '../store/payments';
import type { Store } from '../store/store';
import type { Outcome, Submission } from '../store/submissions';
import { changeInWords } from './corrections';
import { FORM_NOUNS } from './describe';
import {
  doubtAbout,
  feeOf,
  hasPaidDeposit,
  isMoneyUndecided,
  METHODS,
  money,
  paymentInWords,
  shortfallOf,
} from './money';
import { stepsAt } from './next-steps';
import { CLASS_IS_CANCELLED } from './places';
import { AFTER_CONTACT, MOVES, STAGES, type Move, type Stage, type StepName } from './stages';
import { recordFor, StepRefused, takeStep, type Act, type Step } from './take-step';
import { toldByLetter } from './told';

const LETTERS: Record<LetterName, { to: Stage; done: string }> = {
  deposit: { to: 'asked', done: 'Asked for the deposit' },
  place: { to: 'confirmed', done: 'Confirmed the place' },
  offer: { to: 'offered', done: 'Offered them a place' },
};

/** Staff who move a record on have been in touch, so it no longer needs a reply. */
export function atStage(stage: Stage, { doneAt }: Submission, now: number): Partial<Submission> {
  return { stage, stageAt: now, doneAt: doneAt ?? now };
}

function checkIsApplication({ form }: Submission): void {
  if (form === 'application') return;
  throw new StepRefused(`This is ${FORM_NOUNS[form]}, not an application.`);
}

function checkCanFollow(name: StepName, record: Submission): void {
  if (name !== 'duplicate' && name !== 'reopen') checkIsApplication(record);
  if (stepsAt(record).includes(name)) return;
  throw new StepRefused(
    `That cannot be done while they are marked “${STAGES[record.stage].label}”.`,
  );
}

/** Asking for the rest of a deposit, or waiving it, takes nobody back to an earlier stage. */
function movedBy(name: StepName, to: Stage, record: Submission, now: number): Partial<Submission> {
  return STAGES[record.stage].next.includes(name) ? atStage(to, record, now) : {};
}

/** Once they have paid something, a rise in the website's deposit is not theirs to pay. */
function depositNow({ depositAsked, paidPence, course }: Submission): number | null {
  return (paidPence > 0 ? depositAsked : null) ?? course?.depositPence ?? null;
}

export function markContacted(store: Store, act: Act): number {
  return takeStep(store, act, (record, now) => {
    const stage = AFTER_CONTACT[record.form];
    return {
      what: `Marked as ${stage}`,
      set: record.stage === 'new' ? atStage(stage, record, now) : { doneAt: now },
    };
  });
}

export function move(store: Store, act: Act, name: Move): number {
  return takeStep(store, act, (record, now) => {
    checkCanFollow(name, record);
    const { to, done } = MOVES[name];
    const set = movedBy(name, to, record, now);
    if (name !== 'waive') return { what: done, set };
    const rest = shortfallOf(record);
    return {
      what: rest > 0 ? `Waived the last ${money(rest)}` : done,
      set: { ...set, isWaived: true },
    };
  });
}

/** Marking a duplicate is not being in touch, so a record that proves not to be one is as it was. */
function beforeDuplicate({ history }: Store, { id }: Submission): Partial<Submission> {
  const { change } = history
    .of(id)
    .find((entry) => !entry.undoneAt && entry.change?.stage?.[1] === 'duplicate')!;
  return Object.fromEntries(Object.entries(change!).map(([field, [was]]) => [field, was]));
}

/** Brings a record back, as from the waiting list. `takeStep` moves on anyone who has paid or been let off. */
export function reopen(store: Store, act: Act): number {
  return takeStep(store, act, (record, now) => {
    checkCanFollow('reopen', record);
    return {
      what: STAGES[record.stage].reopen!.done,
      set:
        record.stage === 'duplicate'
          ? beforeDuplicate(store, record)
          : atStage('contacted', record, now),
    };
  });
}

const BY_TEXT = 'by text';

/** The history's words for each letter that went as a text. */
export const LETTERS_BY_TEXT = Object.values(LETTERS).map(({ done }) => `${done}, ${BY_TEXT}`);

/** Asks for the deposit, or offers or confirms the place. With no letter, they were told some other way. */
export function tell(store: Store, act: Act, name: LetterName, letter?: Letter | 'text'): number {
  return takeStep(store, act, (record, now) => {
    if (name === 'deposit' && hasPaidDeposit(store, record))
      throw new StepRefused('They have already paid.');
    checkCanFollow(name, record);
    if (record.class?.cancelled) throw new StepRefused(CLASS_IS_CANCELLED);
    if (typeof letter === 'object' && !record.answers.email)
      throw new StepRefused('They have no email address.');
    const rest = name === 'deposit' ? shortfallOf(record) : 0;
    const done = rest > 0 ? `Asked for the last ${money(rest)}` : LETTERS[name].done;
    store.outbox.cancel(record.id, [name]);
    const set = {
      ...movedBy(name, LETTERS[name].to, record, now),
      ...(name !== 'place' && { depositAsked: depositNow(record) }),
    };
    const told = record.class ? toldByLetter(record.class, record.told) : undefined;
    if (typeof letter !== 'object') {
      const what = `${done}, ${letter ? BY_TEXT : 'with no email'}`;
      return { what, set: { ...set, told: told ?? record.told } };
    }
    // They count as told only once the letter has gone: see `recordAttempt`.
    const mailId = store.outbox.sendLetter(record.id, name, { ...letter, told }, now);
    return { what: done, set, mailId };
  });
}

export function setOwner(store: Store, act: Act, owner: string | null): number {
  return takeStep(store, act, (record) => ({
    what: owner ? `Took this on${record.owner ? ` from ${record.owner}` : ''}` : 'Handed this back',
    set: { owner },
  }));
}

/** Spam that a person has seen is done with. What proves not to be spam still needs a reply. */
export function setSpam(store: Store, act: Act, spam: boolean): number {
  return takeStep(store, act, ({ stage, doneAt }, now) =>
    spam
      ? { what: 'Marked as spam', set: { spam, doneAt: doneAt ?? now } }
      : { what: 'Marked as not spam', set: { spam, doneAt: stage === 'new' ? null : doneAt } },
  );
}

/**
 * A note overwrites nothing, so it neither checks nor raises the record's version. `after` is the
 * newest entry that the person's page showed, so a note that is sent again after Back is kept once.
 */
export function addNote(
  store: Store,
  { reference, who, now = Date.now() }: Act,
  note: string,
  after = Infinity,
): number {
  return store.commit(() => {
    const { id } = recordFor(store, { reference });
    const same = store.history
      .of(id)
      .find((entry) => entry.id > after && entry.who === who && entry.note === note);
    return same?.id ?? store.history.add(id, { who, what: 'Added a note', note, change: {} }, now);
  });
}

/** Another course has another deposit. */
function depositAfter(record: Submission, course: string | undefined): number | null {
  return course === undefined || course === record.answers.coursename ? record.depositAsked : null;
}

/** A class belongs to its course, so changing the course takes them out of their class. */
export function correct(store: Store, act: Act, corrected: Answers): number {
  return takeStep(store, act, (record) => {
    const answers = { ...record.answers, ...corrected };
    const leavesClass = answers.class && answers.coursename !== record.answers.coursename;
    const what = changeInWords(record.form, record.answers, answers);
    if (!what) throw new StepRefused('You have not changed any answer.');
    const depositAsked = depositAfter(record, answers.coursename);
    if (!leavesClass) return { what, set: { answers, depositAsked } };
    return {
      what: `${what}. Taken out of their class`,
      set: { answers: { ...answers, class: '' }, classFlag: null, depositAsked },
    };
  });
}

/** This tells them nothing, so what they were last told stays as it was. */
export function moveClass(store: Store, act: Act, to: ClassDetails | undefined): number {
  return takeStep(store, act, (record) => {
    checkIsApplication(record);
    if ((to?.name ?? '') === (record.answers.class ?? '') && !record.classFlag)
      throw new StepRefused('You have not changed their class.');
    return {
      what: to ? `Moved to the class ${to.course}, ${to.label}` : 'Taken out of their class',
      set: {
        depositAsked: depositAfter(record, to?.course),
        answers: { ...record.answers, class: to?.name ?? '', ...(to && { coursename: to.course }) },
        classFlag: null,
      },
    };
  });
}

/** Paying is not being contacted, so someone who pays at once is still owed their call. */
function paymentStep(store: Store, record: Submission, payment: Payment, now: number): Step {
  checkIsApplication(record);
  const { id, pence, currency, method, stripeId } = payment;
  store.payments.match(
    id,
    record.id,
    stripeId ? doubtAbout(store, record, payment) : undefined,
    now,
  );
  // A request that has not gone yet would ask for the wrong amount.
  store.outbox.cancel(record.id, ['deposit']);
  return {
    what: `Recorded ${money(pence, currency)} paid ${METHODS[method]}`,
    paymentId: id,
    set: { spam: false, depositAsked: record.depositAsked ?? depositNow(record) },
  };
}

export function recordPayment(
  store: Store,
  act: Act,
  method: PaymentMethod,
  pence: number,
): number {
  return takeStep(store, act, (record, now) =>
    paymentStep(store, record, store.payments.add({ method, pence, currency: 'GBP' }, now), now),
  );
}

/** The office moves no money. This records that staff have given some back. */
export function recordRefund(store: Store, act: Act, method: PaymentMethod, pence: number): number {
  return takeStep(store, act, (record, now) => {
    if (pence > record.paidPence)
      throw new StepRefused(`They have paid only ${money(record.paidPence)}.`);
    const refund = store.payments.add({ method, pence: -pence, currency: 'GBP' }, now);
    store.payments.match(refund.id, record.id, undefined, now);
    const keptPence = record.keptPence && Math.min(record.keptPence, record.paidPence - pence);
    return { what: `Recorded ${paymentInWords(refund)}`, paymentId: refund.id, set: { keptPence } };
  });
}

export function keepMoney(store: Store, act: Act): number {
  return takeStep(store, act, (record) => {
    if (!isMoneyUndecided(record)) throw new StepRefused('There is no money to decide about.');
    return {
      what: `Kept the ${money(record.paidPence)} that they paid`,
      set: { keptPence: record.paidPence },
    };
  });
}

/** Gives them a fee of their own. With a fee of nothing, they have no deposit to pay either. */
export function setFee(store: Store, act: Act, pence: number, reason: string): number {
  return takeStep(store, act, (record) => {
    checkIsApplication(record);
    const before = feeOf(record);
    if (before === pence) throw new StepRefused('You have not changed the fee.');
    // A request that has not gone yet would give the wrong amounts.
    store.outbox.cancel(record.id, ['deposit']);
    const from = before === undefined ? '' : ` from ${money(before)}`;
    const what = pence === 0 ? 'Waived the fee' : `Changed the fee${from} to ${money(pence)}`;
    return {
      what: `${what}. Reason: ${reason}`,
      set: {
        fee: { pence, isOwn: true },
        isWaived: pence === 0 || (record.isWaived && before !== 0),
      },
    };
  });
}

export function setOutcome(store: Store, act: Act, outcome: Outcome | null): number {
  return takeStep(store, act, () => ({
    what: outcome ? `Recorded the outcome: ${outcome}` : 'Took off the outcome',
    set: { outcome },
  }));
}

export function matchPayment(store: Store, act: Act, paymentId: number): number {
  return takeStep(store, act, (record, now) => {
    const payment = store.payments.find(paymentId);
    if (!payment || payment.reference) throw new StepRefused('That payment is already dealt with.');
    return paymentStep(store, record, payment, now);
  });
}

/** Stores a payment once, however often Stripe sends its checkout session. */
export function receiveCardPayment(
  store: Store,
  session: string,
  paid: NewPayment,
  now = Date.now(),
): void {
  store.commit(() => {
    const isNewPayment = store.payments.addSession(session, now);
    if (!isNewPayment) return;
    const reference = readReference(paid.quoted ?? '');
    const { id } = store.payments.add(
      { ...paid, quoted: reference ?? paid.quoted, stripeId: paid.stripeId ?? session },
      now,
    );
    if (reference && store.submissions.find(reference)?.form === 'application') {
      matchPayment(store, { reference, who: 'Stripe', now }, id);
    }
  });
}
