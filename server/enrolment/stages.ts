/**
 * Every stage that a record can be at, and all that depends on it. The lists, the counts, the
 * buttons and the mail all take their rules from this table.
 */
import type { FormName } from '@/lib/forms/settings';

/** These names are stored and exported, so one that has been released must never change. */
export type Stage =
  | 'new'
  | 'contacted'
  | 'asked'
  | 'paid'
  | 'waived'
  | 'confirmed'
  | 'waiting'
  | 'offered'
  | 'withdrawn'
  | 'duplicate'
  | 'answered'
  | 'called';

/** The steps that do nothing but move a record to a stage, at one press of a button. */
export const MOVES = {
  waive: { to: 'waived', button: 'Waive the deposit', done: 'Waived the deposit' },
  wait: { to: 'waiting', button: 'Put on the waiting list', done: 'Put on the waiting list' },
  withdraw: { to: 'withdrawn', button: 'Mark as withdrawn', done: 'Marked as withdrawn' },
  duplicate: { to: 'duplicate', button: 'Mark as a duplicate', done: 'Marked as a duplicate' },
} satisfies Record<string, { to: Stage; button: string; done: string }>;

export type Move = keyof typeof MOVES;

/** What staff can do next. ./next-steps.ts says which of them suit a particular record. */
export type StepName =
  | Move
  | 'contacted'
  | 'application'
  | 'deposit'
  | 'payment'
  | 'place'
  | 'offer'
  | 'class'
  | 'reopen'
  | 'spam'
  | 'not-spam';

/** The points along an application's progress bar. */
export const MILESTONES = ['new', 'contacted', 'asked', 'paid', 'confirmed'] as const;

/** No rule is optional, so that the compiler asks a new stage for every one. */
export interface StageRules {
  label: string;
  /** The colour of its tag. */
  tone: 'plain' | 'info' | 'good';
  /** Where the record stands. `since` is like "3 days", and `paid` like "£20", or empty. */
  summary: (facts: { since: string; paid: string }) => string;
  /** Which of a class's lists they are on. `held` is a place taken, and `offered` is one set aside. */
  place: 'applying' | 'held' | 'offered' | 'waiting' | 'none';
  /** Whether the funder's report counts them at all. */
  isCounted: boolean;
  /** Whether it counts them as confirmed. */
  isConfirmed: boolean;
  /** Whether a deposit is still to come, so that paying all of it moves them on to `paid`. */
  awaitsDeposit: boolean;
  /** Whether the office has nothing more to do, so that no step is suggested. */
  isFinished: boolean;
  /** Whether the matter has ended, so that another form from them is not a duplicate. */
  isClosed: boolean;
  /** Whether sending the same form again takes it back to `new`. */
  restartsIfSentAgain: boolean;
  /** The list on To do that holds it, once someone has been in touch. */
  task: 'confirm' | 'ask' | 'chase' | 'offered' | null;
  /** The letter that took them here. To do lists them if it fails to go. */
  letter: 'deposit' | 'place' | 'offer' | null;
  milestone: (typeof MILESTONES)[number] | null;
  /**
   * The steps that are offered, with the most likely first. A move, a letter or `reopen` that is not
   * here is refused. A payment or a change of class is always accepted, since it has really happened.
   */
  next: StepName[];
  /** The words for the `reopen` step, if that can follow. */
  reopen: { button: string; done: string } | null;
}

export const STAGES: Record<Stage, StageRules> = {
  new: {
    label: 'New',
    tone: 'info',
    summary: () => 'Nobody has been in touch yet.',
    place: 'applying',
    isCounted: true,
    isConfirmed: false,
    awaitsDeposit: true,
    isFinished: false,
    isClosed: false,
    restartsIfSentAgain: false,
    task: null,
    letter: null,
    milestone: 'new',
    next: [
      'contacted',
      'application',
      'deposit',
      'payment',
      'place',
      'waive',
      'class',
      'wait',
      'withdraw',
      'duplicate',
      'spam',
    ],
    reopen: null,
  },
  contacted: {
    label: 'Contacted',
    tone: 'info',
    summary: ({ since }) => `They were contacted ${since} ago.`,
    place: 'applying',
    isCounted: true,
    isConfirmed: false,
    awaitsDeposit: true,
    isFinished: false,
    isClosed: false,
    restartsIfSentAgain: true,
    task: 'ask',
    letter: null,
    milestone: 'contacted',
    next: [
      'contacted',
      'deposit',
      'payment',
      'place',
      'waive',
      'class',
      'wait',
      'withdraw',
      'duplicate',
    ],
    reopen: null,
  },
  asked: {
    label: 'Deposit asked',
    tone: 'info',
    summary: ({ since }) => `Waiting for the deposit, asked for ${since} ago.`,
    place: 'applying',
    isCounted: true,
    isConfirmed: false,
    awaitsDeposit: true,
    isFinished: false,
    isClosed: false,
    restartsIfSentAgain: false,
    task: 'chase',
    letter: 'deposit',
    milestone: 'asked',
    next: [
      'contacted',
      'payment',
      'deposit',
      'place',
      'waive',
      'class',
      'wait',
      'withdraw',
      'duplicate',
    ],
    reopen: null,
  },
  paid: {
    label: 'Deposit paid',
    tone: 'good',
    summary: ({ paid }) => (paid ? `They have paid ${paid}.` : 'They have paid.'),
    place: 'held',
    isCounted: true,
    isConfirmed: false,
    awaitsDeposit: false,
    isFinished: false,
    isClosed: false,
    restartsIfSentAgain: false,
    task: 'confirm',
    letter: null,
    milestone: 'paid',
    next: ['place', 'contacted', 'payment', 'class', 'wait', 'withdraw', 'duplicate'],
    reopen: null,
  },
  waived: {
    label: 'Deposit waived',
    tone: 'good',
    summary: () => 'They have no deposit to pay.',
    place: 'held',
    isCounted: true,
    isConfirmed: false,
    awaitsDeposit: false,
    isFinished: false,
    isClosed: false,
    restartsIfSentAgain: false,
    task: 'confirm',
    letter: null,
    milestone: 'paid',
    next: ['contacted', 'place', 'payment', 'class', 'wait', 'withdraw', 'duplicate'],
    reopen: null,
  },
  confirmed: {
    label: 'Confirmed',
    tone: 'good',
    summary: () => 'Their place is confirmed.',
    place: 'held',
    isCounted: true,
    isConfirmed: true,
    awaitsDeposit: false,
    isFinished: true,
    isClosed: false,
    restartsIfSentAgain: false,
    task: null,
    letter: 'place',
    milestone: 'confirmed',
    next: ['contacted', 'place', 'payment', 'class', 'wait', 'withdraw', 'duplicate'],
    reopen: null,
  },
  waiting: {
    label: 'Waiting list',
    tone: 'plain',
    summary: ({ since }) => `They have been on the waiting list for ${since}.`,
    place: 'waiting',
    isCounted: true,
    isConfirmed: false,
    awaitsDeposit: false,
    isFinished: false,
    isClosed: false,
    restartsIfSentAgain: false,
    task: null,
    letter: null,
    milestone: null,
    next: ['contacted', 'offer', 'reopen', 'place', 'payment', 'class', 'withdraw', 'duplicate'],
    reopen: { button: 'Take off the waiting list', done: 'Taken off the waiting list' },
  },
  offered: {
    label: 'Place offered',
    tone: 'info',
    summary: ({ since }) => `They were offered a place ${since} ago. It is kept for them.`,
    place: 'offered',
    isCounted: true,
    isConfirmed: false,
    awaitsDeposit: true,
    isFinished: false,
    isClosed: false,
    restartsIfSentAgain: false,
    task: 'offered',
    letter: 'offer',
    milestone: 'asked',
    // The offer itself asks for the deposit. Asking apart would give up the place.
    next: [
      'contacted',
      'payment',
      'place',
      'waive',
      'offer',
      'class',
      'wait',
      'withdraw',
      'duplicate',
    ],
    reopen: null,
  },
  withdrawn: {
    label: 'Withdrawn',
    tone: 'plain',
    summary: ({ paid }) => `They have withdrawn.${paid && ` They had paid ${paid}.`}`,
    place: 'none',
    isCounted: true,
    isConfirmed: false,
    awaitsDeposit: false,
    isFinished: true,
    isClosed: true,
    restartsIfSentAgain: true,
    task: null,
    letter: null,
    milestone: null,
    next: ['contacted', 'reopen', 'class', 'duplicate'],
    reopen: { button: 'Reopen the application', done: 'Reopened the application' },
  },
  duplicate: {
    label: 'Duplicate',
    tone: 'plain',
    summary: ({ paid }) =>
      `This is a duplicate, so the report leaves it out.${paid && ` A payment of ${paid} is on it.`}`,
    place: 'none',
    isCounted: false,
    isConfirmed: false,
    awaitsDeposit: false,
    isFinished: true,
    isClosed: true,
    restartsIfSentAgain: true,
    task: null,
    letter: null,
    milestone: null,
    next: ['contacted', 'reopen'],
    reopen: { button: 'This is not a duplicate', done: 'Marked as not a duplicate' },
  },
  answered: {
    label: 'Answered',
    tone: 'plain',
    summary: () => 'This has been answered.',
    place: 'none',
    isCounted: true,
    isConfirmed: false,
    awaitsDeposit: false,
    isFinished: true,
    isClosed: true,
    restartsIfSentAgain: true,
    task: null,
    letter: null,
    milestone: null,
    next: ['contacted', 'application', 'duplicate'],
    reopen: null,
  },
  called: {
    label: 'Called',
    tone: 'plain',
    summary: ({ since }) => `They were called ${since} ago.`,
    place: 'none',
    isCounted: true,
    isConfirmed: false,
    awaitsDeposit: false,
    isFinished: false,
    isClosed: true,
    restartsIfSentAgain: true,
    task: null,
    letter: null,
    milestone: null,
    next: ['contacted', 'application', 'duplicate'],
    reopen: null,
  },
};

/** Where each kind of form goes once someone has been in touch. */
export const AFTER_CONTACT: Record<FormName, Stage> = {
  application: 'contacted',
  enquiry: 'answered',
  callback: 'called',
};

export function isStage(name: string): name is Stage {
  return Object.hasOwn(STAGES, name);
}

export function isMove(name: string): name is Move {
  return Object.hasOwn(MOVES, name);
}

export function stagesWhere(test: (rules: StageRules) => boolean): Stage[] {
  return (Object.keys(STAGES) as Stage[]).filter((stage) => test(STAGES[stage]));
}
