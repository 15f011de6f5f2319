/** All that the office can do to a form. Each step is one commit, is in its history, and can be undone. */
import { readReference } from '@/lib/forms/payment';
import type { Answers } from '@/lib/forms/validate';
import type { ClassRecord } from '@/lib/model/manifest';
import type { Change, HistoryEntry, NewEntry } from '../store/history';
import type { Letter, LetterName } from '../store/outbox';
import { METHODS, money, type NewPayment, type Payment } from '../store/payments';
import type { Post, Submission, Submissions } from '../store/submissions';
import { changeInWords } from './corrections';
import { FORM_NOUNS } from './describe';
import { AFTER_CONTACT, BEFORE_DEPOSIT, STAGES, type Stage } from './stages';

/** A step that was not taken, and why, in words for the staff. Nothing has been changed. */
export class Refused extends Error {}

/** Who is acting on which form. With `version`, it is refused if the form has changed since. */
export interface Act {
  reference: string;
  who: string;
  version?: number;
  now?: number;
}

export const MOVES = {
  waived: 'Waived the deposit',
  waiting: 'Put on the waiting list',
  withdrawn: 'Marked as withdrawn',
};

const LETTERS = {
  deposit: { stage: 'asked', what: 'Asked for the deposit' },
  place: { stage: 'confirmed', what: 'Confirmed the place' },
} as const;

type Entered = Post & { source: 'phone' | 'walk-in' };

type Step = Omit<NewEntry, 'who' | 'change'> & { set?: Partial<Submission> };

function valueOf(form: Submission, key: string): unknown {
  const [, answer] = key.split('answers.');
  return answer ? (form.answers[answer] ?? '') : form[key as keyof Submission];
}

function changeBetween(before: Submission, after: Submission): Change {
  const answers = Object.keys({ ...before.answers, ...after.answers });
  const keys = [
    ...['stage', 'stageAt', 'doneAt', 'owner', 'spam', 'classLabel', 'classFlag'],
    ...answers.map((name) => `answers.${name}`),
  ];
  const pairs = keys.map((key) => [key, [valueOf(before, key), valueOf(after, key)]] as const);
  return Object.fromEntries(pairs.filter(([, [was, is]]) => was !== is)) as Change;
}

function reversed(form: Submission, change: Change): Submission {
  const restored = { ...form, answers: { ...form.answers } };
  for (const [key, [before]] of Object.entries(change)) {
    const [, answer] = key.split('answers.');
    Object.assign(answer ? restored.answers : restored, { [answer ?? key]: before });
  }
  return restored;
}

/** While all that it set still stands, so that undoing one step never loses a later one. */
export function canUndo(form: Submission, { change, undoneAt }: HistoryEntry): boolean {
  if (!change || undoneAt !== null) return false;
  return Object.entries(change).every(([key, [, after]]) => valueOf(form, key) === after);
}

function reaching(stage: Stage, { doneAt }: Submission, now: number): Partial<Submission> {
  return { stage, stageAt: now, doneAt: doneAt ?? now };
}

function doubtAbout({ stage }: Submission, earlier: Payment[]): string | undefined {
  if (earlier.length > 0) return 'They had already paid. They may be owed a refund.';
  if (BEFORE_DEPOSIT.includes(stage)) return undefined;
  return `It came when they were marked “${STAGES[stage]}”. Check whether to keep or refund it.`;
}

/** Each gives the id of its entry in the history. */
export class Steps {
  constructor(private readonly store: Submissions) {}

  markContacted(act: Act): number {
    return this.take(act, (form, now) => ({
      what: `Marked as ${AFTER_CONTACT[form.form]}`,
      set: form.stage === 'new' ? reaching(AFTER_CONTACT[form.form], form, now) : { doneAt: now },
    }));
  }

  move(act: Act, stage: keyof typeof MOVES): number {
    return this.takeForApplication(act, (form, now) => ({
      what: MOVES[stage],
      set: reaching(stage, form, now),
    }));
  }

  /** From the waiting list, or after a withdrawal. */
  bringBack(act: Act): number {
    return this.takeForApplication(act, (form, now) => ({
      what: form.stage === 'waiting' ? 'Taken off the waiting list' : 'Reopened the application',
      set: reaching(form.paidPence > 0 ? 'paid' : 'contacted', form, now),
    }));
  }

  /** Asks for the deposit or confirms the place. With no letter, they were told some other way. */
  tell(act: Act, name: LetterName, letter?: Letter): number {
    return this.takeForApplication(act, (form, now) => {
      if (letter && !form.answers.email) throw new Refused('They have no email address.');
      if (name === 'deposit' && (form.paidPence > 0 || form.stage === 'confirmed')) {
        throw new Refused('They have already paid, or their place is already confirmed.');
      }
      const { stage, what } = LETTERS[name];
      this.store.outbox.cancel(form.id, [name]);
      return {
        what: `${what}, ${letter ? 'by email' : 'with no email'}`,
        set: reaching(stage, form, now),
        mailId: letter && this.store.outbox.send(form.id, name, letter, now),
      };
    });
  }

  setOwner(act: Act, owner: string | null): number {
    return this.take(act, (form) => ({
      what: owner ? `Took this on${form.owner ? ` from ${form.owner}` : ''}` : 'Handed this back',
      set: { owner },
    }));
  }

  /** Spam that a person has seen is done with. What proves not to be spam still needs a reply. */
  setSpam(act: Act, spam: boolean): number {
    return this.take(act, ({ stage, doneAt }, now) => ({
      what: spam ? 'Marked as spam' : 'Marked as not spam',
      set: { spam, doneAt: spam ? (doneAt ?? now) : stage === 'new' ? null : doneAt },
    }));
  }

  /** A note overwrites nothing, so it is never refused and gets in nobody's way. */
  addNote({ reference, who, now = Date.now() }: Act, note: string): number {
    return this.store.commit(() => {
      const { id } = this.current({ reference, who });
      return this.store.history.add(id, { who, what: 'Added a note', note, change: {} }, now);
    });
  }

  /** A class belongs to its course, so another course means no class. */
  correct(act: Act, corrected: Answers): number {
    return this.take(act, (form) => {
      const answers = { ...form.answers, ...corrected };
      const leavesClass = answers.class && answers.coursename !== form.answers.coursename;
      const what = changeInWords(form.form, form.answers, answers);
      if (!what) throw new Refused('You have not changed any answer.');
      if (!leavesClass) return { what, set: { answers } };
      return {
        what: `${what}. Taken out of their class`,
        set: { answers: { ...answers, class: '' }, classLabel: null, classFlag: null },
      };
    });
  }

  moveClass(act: Act, to: ClassRecord | undefined): number {
    return this.takeForApplication(act, ({ answers }) => ({
      what: to ? `Moved to the class ${to.course}, ${to.label}` : 'Taken out of their class',
      set: {
        answers: { ...answers, class: to?.name ?? '', ...(to && { coursename: to.course }) },
        classLabel: to?.label ?? null,
        classFlag: null,
      },
    }));
  }

  /** An application taken by phone or at the desk. Nobody is mailed. Gives its reference. */
  enter(post: Entered, who: string, now = Date.now()): string {
    return this.store.commit(() => {
      const twin = this.store.withBrowserId(post);
      if (twin) return twin.reference;
      const form = this.store.find(this.store.insert(post, now))!;
      this.store.save({ ...form, ...reaching('contacted', form, now), owner: who });
      const what = `Took this application ${post.source === 'phone' ? 'by phone' : 'in person'}`;
      this.store.history.add(form.id, { who, what }, now);
      return form.reference;
    });
  }

  /** As `enter`, for someone who asked for a call. Their request is done with, and keeps its notes. */
  enterFrom(request: string, post: Entered, who: string, now = Date.now()): string {
    const { store } = this;
    return store.commit(() => {
      const twin = store.withBrowserId(post);
      if (twin) return twin.reference;
      const asked = this.current({ reference: request, who });
      const made = store.linkedTo(asked);
      if (made) throw new Refused(`This request has already become application ${made.reference}.`);
      const became = this.enter(post, who, now);
      const owner = asked.owner ?? who;
      store.save({ ...asked, ...reaching('called', asked, now), became, owner, spam: false });
      store.history.add(asked.id, { who, what: `Made application ${became} from this` }, now);
      return became;
    });
  }

  recordPayment(act: Act, method: NewPayment['method'], pence: number): number {
    return this.takeForApplication(act, (form, now) =>
      this.paying(form, this.store.payments.add({ method, pence, currency: 'GBP' }, now), now),
    );
  }

  matchPayment(act: Act, paymentId: number): number {
    return this.takeForApplication(act, (form, now) => {
      const payment = this.store.payments.find(paymentId);
      if (!payment || payment.reference) throw new Refused('That payment is already dealt with.');
      return this.paying(form, payment, now);
    });
  }

  /** Stores it once, however often Stripe tells of its checkout session. */
  receiveCardPayment(session: string, paid: NewPayment, now = Date.now()): void {
    const { payments } = this.store;
    this.store.commit(() => {
      if (!payments.isFirstNewsOf(session, now)) return;
      const reference = readReference(paid.quoted ?? '');
      const { id } = payments.add(
        { ...paid, quoted: reference ?? paid.quoted, stripeId: paid.stripeId ?? session },
        now,
      );
      if (reference && this.store.find(reference)?.form === 'application') {
        this.matchPayment({ reference, who: 'Stripe', now }, id);
      }
    });
  }

  undo(act: Act, entryId: number): number {
    const { who, now = Date.now() } = act;
    const { history, outbox, payments } = this.store;
    return this.store.commit(() => {
      const form = this.current(act);
      const entry = history.of(form.id).find(({ id }) => id === entryId);
      if (!entry || !canUndo(form, entry)) {
        throw new Refused('That step is already undone, or a later step must be undone first.');
      }
      if (entry.paymentId) payments.unmatch(entry.paymentId);
      const mail = outbox.about(form.id).find(({ id }) => id === entry.mailId);
      if (mail) outbox.cancel(form.id, [mail.audience]);
      const restored = reversed(form, entry.change!);
      // A payment may have come in since.
      const hasPaid = BEFORE_DEPOSIT.includes(restored.stage) && payments.of(form.id).length > 0;
      this.store.save(hasPaid ? { ...restored, stage: 'paid', stageAt: now } : restored);
      history.markUndone(entry.id, now);
      const unsent = mail?.state === 'sent' ? '. The email had gone, and cannot be unsent' : '';
      return history.add(form.id, { who, what: `Undid “${entry.what}”${unsent}` }, now);
    });
  }

  /** Paying is not being contacted, so someone who pays at once is still owed their call. */
  private paying(form: Submission, payment: Payment, now: number): Step {
    const { id, pence, currency, method } = payment;
    const { payments } = this.store;
    const doubt = payment.stripeId ? doubtAbout(form, payments.of(form.id)) : undefined;
    payments.match(id, form.id, doubt, now);
    return {
      what: `Recorded ${money(pence, currency)} paid ${METHODS[method]}`,
      paymentId: id,
      set: {
        spam: false,
        ...(BEFORE_DEPOSIT.includes(form.stage) && { stage: 'paid', stageAt: now }),
      },
    };
  }

  private current({ reference, version }: Act): Submission {
    const form = this.store.find(reference);
    if (!form) throw new Refused('This record has been erased.');
    if (version === undefined || version === form.version) return form;
    const last = this.store.history.of(form.id).find(({ note }) => note === null);
    const latest = last ? ` ${last.who}: ${last.what}.` : '';
    throw new Refused(
      `This record changed while you had it open.${latest} Check it, then try again.`,
    );
  }

  private takeForApplication(act: Act, decide: (form: Submission, now: number) => Step): number {
    return this.take(act, (form, now) => {
      if (form.form !== 'application')
        throw new Refused(`This is ${FORM_NOUNS[form.form]}, not an application.`);
      return decide(form, now);
    });
  }

  private take(act: Act, decide: (form: Submission, now: number) => Step): number {
    const { who, now = Date.now() } = act;
    return this.store.commit(() => {
      const form = this.current(act);
      const { set, ...entry } = decide(form, now);
      const next = { ...form, ...set };
      this.store.save(next);
      const change = changeBetween(form, next);
      return this.store.history.add(form.id, { ...entry, who, change }, now);
    });
  }
}
