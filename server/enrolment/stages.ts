import type { FormName } from '@/lib/forms/settings';

/** How far a form has got, in the office's words. */
export const STAGES = {
  new: 'New',
  contacted: 'Contacted',
  asked: 'Deposit asked',
  paid: 'Deposit paid',
  waived: 'Deposit waived',
  confirmed: 'Confirmed',
  waiting: 'Waiting list',
  withdrawn: 'Withdrawn',
  answered: 'Answered',
  called: 'Called',
};

export type Stage = keyof typeof STAGES;

/** Where a form goes once someone has been in touch. */
export const AFTER_CONTACT: Record<FormName, Stage> = {
  application: 'contacted',
  enquiry: 'answered',
  callback: 'called',
};

export const BEFORE_DEPOSIT: Stage[] = ['new', 'contacted', 'asked'];

/** A deposit holds a place, so these count against a class's places. */
export const HOLDING_A_PLACE: Stage[] = ['paid', 'waived', 'confirmed'];

export function isStage(name: string): name is Stage {
  return Object.hasOwn(STAGES, name);
}
