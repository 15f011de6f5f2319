/** What staff and Stripe can do to a record. Most steps give the id of their entry in its history. */
import { readReference } from '@/lib/forms/payment';
import type { Answers } from '@/lib/forms/validate';
import type { ClassDetails } from '@/lib/model/manifest';
import type { Letter, LetterName } from '../store/outbox';
import type { NewPayment, Payment, PaymentMethod } from '../store/payments';
import type { Store } from '../store/store';
import type { Post, Submission } from '../store/submissions';
import { changedFields, changeInWords, isCorrectionWithId } from './corrections';
import { isRepeat } from './earlier-try';
import { FORM_NOUNS } from './describe';
import { doubtAbout, METHODS, money } from './money';
import { addRecord, saveRecord } from './save';
import { AFTER_CONTACT, MOVES, STAGES, type Move, type Stage, type StepName } from './stages';
import { recordFor, StepRefused, takeStep, type Act, type Step } from './take-step';
import { toldByLetter } from './told';

const LETTERS: Record<LetterName, { to: Stage; done: string }> = {
  deposit: { to: 'asked', done: 'Asked for the deposit' },
  place: { to: 'confirmed', done: 'Confirmed the place' },
};

/** An application that staff typed in. */
type StaffPost = Post & { source: 'phone' | 'walk-in' };

/** Staff who move a record on have been in touch, so it no longer needs a reply. */
function atStage(stage: Stage, { doneAt }: Submission, now: number): Partial<Submission> {
  return { stage, stageAt: now, doneAt: doneAt ?? now };
}

function checkIsApplication({ form }: Submission): void {
  if (form === 'application') return;
  throw new StepRefused(`This is ${FORM_NOUNS[form]}, not an application.`);
}

function checkCanFollow(name: StepName, record: Submission): void {
  checkIsApplication(record);
  const { next, label } = STAGES[record.stage];
  if (next.includes(name)) return;
  throw new StepRefused(`That cannot be done while they are marked “${label}”.`);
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
    return { what: MOVES[name].done, set: atStage(MOVES[name].to, record, now) };
  });
}

/** Brings an application back, as from the waiting list or after a withdrawal. */
export function reopen(store: Store, act: Act): number {
  return takeStep(store, act, (record, now) => {
    checkCanFollow('reopen', record);
    return {
      what: STAGES[record.stage].reopen!.done,
      set: atStage(record.paidPence > 0 ? 'paid' : 'contacted', record, now),
    };
  });
}

/** Asks for the deposit or confirms the place. With no letter, they were told some other way. */
export function tell(store: Store, act: Act, name: LetterName, letter?: Letter): number {
  return takeStep(store, act, (record, now) => {
    if (name === 'deposit' && record.paidPence > 0)
      throw new StepRefused('They have already paid.');
    checkCanFollow(name, record);
    if (letter && !record.answers.email) throw new StepRefused('They have no email address.');
    const { to, done } = LETTERS[name];
    store.outbox.cancel(record.id, [name]);
    const set = atStage(to, record, now);
    const told = record.class ? toldByLetter(record.class) : undefined;
    if (!letter)
      return { what: `${done}, with no email`, set: { ...set, told: told ?? record.told } };
    // They count as told only once the letter has gone: see `recordAttempt`.
    const mailId = store.outbox.sendLetter(record.id, name, { ...letter, told }, now);
    return { what: `${done}, by email`, set, mailId };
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

/** A note overwrites nothing, so it neither checks nor raises the record's version. */
export function addNote(
  store: Store,
  { reference, who, now = Date.now() }: Act,
  note: string,
): number {
  return store.commit(() => {
    const { id } = recordFor(store, { reference });
    return store.history.add(id, { who, what: 'Added a note', note, change: {} }, now);
  });
}

/** A class belongs to its course, so changing the course takes them out of their class. */
export function correct(store: Store, act: Act, corrected: Answers): number {
  return takeStep(store, act, (record) => {
    const answers = { ...record.answers, ...corrected };
    const leavesClass = answers.class && answers.coursename !== record.answers.coursename;
    const what = changeInWords(record.form, record.answers, answers);
    if (!what) throw new StepRefused('You have not changed any answer.');
    if (!leavesClass) return { what, set: { answers } };
    return {
      what: `${what}. Taken out of their class`,
      set: { answers: { ...answers, class: '' }, classFlag: null },
    };
  });
}

/** This tells them nothing, so what they were last told stays as it was. */
export function moveClass(store: Store, act: Act, to: ClassDetails | undefined): number {
  return takeStep(store, act, (record) => {
    checkIsApplication(record);
    return {
      what: to ? `Moved to the class ${to.course}, ${to.label}` : 'Taken out of their class',
      set: {
        answers: { ...record.answers, class: to?.name ?? '', ...(to && { coursename: to.course }) },
        classFlag: null,
      },
    };
  });
}

function alreadyEntered(store: Store, post: StaffPost): Submission | undefined {
  return store.submissions.withBrowserId(post).find((stored) => isRepeat(store, stored, post));
}

/** Stores an application taken by phone or at the desk, and gives its reference. Nobody is mailed. */
export function enter(store: Store, post: StaffPost, who: string, now = Date.now()): string {
  return store.commit(() => {
    const saved = alreadyEntered(store, post);
    if (saved) return saved.reference;
    // Back shows the form with the same id, whether to mend an answer or to enter the next person.
    const mended = store.submissions
      .withBrowserId(post)
      .find(({ answers }) => isCorrectionWithId(answers, post.answers));
    if (mended) {
      const { reference, answers } = mended;
      const hasChanged = changedFields(answers, { ...answers, ...post.answers }).length > 0;
      if (hasChanged) correct(store, { reference, who, now }, post.answers);
      store.submissions.setLastPost(mended.id, post);
      return reference;
    }
    const record = recordFor(store, { reference: addRecord(store, post, now) });
    saveRecord(store, { ...record, ...atStage('contacted', record, now), owner: who });
    const what = `Took this application ${post.source === 'phone' ? 'by phone' : 'in person'}`;
    store.history.add(record.id, { who, what }, now);
    return record.reference;
  });
}

/** As `enter`, for someone who asked for a call. Their request is done with, and keeps its notes. */
export function enterFromRequest(store: Store, act: Act, post: StaffPost): string {
  const { who, now = Date.now() } = act;
  return store.commit(() => {
    const saved = alreadyEntered(store, post);
    if (saved) return saved.reference;
    const request = recordFor(store, act);
    const made = store.submissions.linkedTo(request);
    if (made)
      throw new StepRefused(`This request has already become application ${made.reference}.`);
    const became = enter(store, post, who, now);
    const owner = request.owner ?? who;
    saveRecord(store, {
      ...request,
      ...atStage('called', request, now),
      became,
      owner,
      spam: false,
    });
    store.history.add(request.id, { who, what: `Made application ${became} from this` }, now);
    return became;
  });
}

/** Paying is not being contacted, so someone who pays at once is still owed their call. */
function paymentStep({ payments }: Store, record: Submission, payment: Payment, now: number): Step {
  checkIsApplication(record);
  const { id, pence, currency, method, stripeId } = payment;
  const doubt = stripeId ? doubtAbout(record, payments.of(record.id)) : undefined;
  payments.match(id, record.id, doubt, now);
  return {
    what: `Recorded ${money(pence, currency)} paid ${METHODS[method]}`,
    paymentId: id,
    set: {
      spam: false,
      ...(STAGES[record.stage].awaitsDeposit && { stage: 'paid', stageAt: now }),
    },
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
