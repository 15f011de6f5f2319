import { markGiven } from '@/server/enrolment/help';
import { dealWithRequests, markIdSeen, replaceLink } from '@/server/enrolment/learner-steps';
import { isMove } from '@/server/enrolment/stages';
import * as steps from '@/server/enrolment/steps';
import type { Act } from '@/server/enrolment/take-step';
import type { Store } from '@/server/store/store';

type TakeStep = (store: Store, act: Act) => number;

const STEPS = new Map<string, TakeStep>([
  ['contacted', steps.markContacted],
  ['reopen', steps.reopen],
  ['spam', (store, act) => steps.setSpam(store, act, true)],
  ['not-spam', (store, act) => steps.setSpam(store, act, false)],
  ['dealt-with', dealWithRequests],
  ['id-seen', markIdSeen],
  ['new-link', replaceLink],
  ['given', markGiven],
  ['keep', steps.keepMoney],
  ['take', (store, act) => steps.setOwner(store, act, act.who)],
  ['hand-back', (store, act) => steps.setOwner(store, act, null)],
]);

/** The step that a button posts as `do`, if one press is all that it needs. */
export function onePressStep(name: string): TakeStep | undefined {
  return isMove(name) ? (store, act) => steps.move(store, act, name) : STEPS.get(name);
}

/** These need more than a button, so each has a screen of its own, under its name. */
export const STEP_SCREENS = [
  'application',
  'deposit',
  'payment',
  'refund',
  'fee',
  'place',
  'offer',
  'class',
  'answers',
  'joining',
];
