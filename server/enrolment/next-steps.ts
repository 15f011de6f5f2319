/** Which steps suit one record now, and what their buttons say. */
import type { Submission } from '../store/submissions';
import { takesDeposit } from './money';
import { AFTER_CONTACT, isMove, MILESTONES, MOVES, STAGES, type StepName } from './stages';

export interface NextStep {
  name: StepName;
  button: string;
}

function applies(name: StepName, record: Submission, hasApplied: boolean): boolean {
  switch (name) {
    case 'contacted':
      return record.doneAt === null;
    case 'spam':
      return true;
    case 'application':
      return record.form === 'callback' && !hasApplied;
    case 'deposit':
    case 'payment':
    case 'waive':
      return record.form === 'application' && takesDeposit(record);
    default:
      return record.form === 'application';
  }
}

function buttonFor(name: StepName, { form, stage, answers }: Submission): string {
  if (isMove(name)) return MOVES[name].button;
  const { letter, reopen } = STAGES[stage];
  switch (name) {
    case 'contacted':
      return `Mark as ${AFTER_CONTACT[form]}`;
    case 'application':
      return 'Turn into an application';
    case 'deposit':
      return letter === name ? 'Ask for the deposit again' : 'Ask for the deposit';
    case 'payment':
      return 'Record a payment';
    case 'place':
      if (letter !== name) return 'Confirm the place';
      return answers.email ? 'Send the confirmation again' : 'Confirm the place again';
    case 'class':
      return answers.class ? 'Move to another class' : 'Choose a class';
    case 'reopen':
      return reopen!.button;
    case 'spam':
      return 'Mark as spam';
    case 'not-spam':
      return 'This is not spam';
  }
}

/** The most likely step comes first. `hasApplied` is for a call-back request that became an application. */
export function nextSteps(record: Submission, hasApplied: boolean): NextStep[] {
  const step = (name: StepName): NextStep => ({ name, button: buttonFor(name, record) });
  if (!record.spam) {
    return STAGES[record.stage].next.filter((name) => applies(name, record, hasApplied)).map(step);
  }
  const agree: NextStep = { name: 'spam', button: 'Yes, it is spam' };
  return record.doneAt === null ? [step('not-spam'), agree] : [step('not-spam')];
}

/** The points on an application's progress bar. There are none for one that has left the path. */
export function progressOf(record: Submission): { label: string; isReached: boolean }[] {
  const { milestone, isConfirmed } = STAGES[record.stage];
  const path = MILESTONES.filter(
    (each) => takesDeposit(record) || (each !== 'asked' && each !== 'paid'),
  );
  const reached = path.findIndex((each) => each === milestone);
  if (reached < 0 || record.spam || record.form !== 'application') return [];
  return path.map((each, index) => {
    const wasSkipped = each === 'paid' && isConfirmed && record.paidPence === 0;
    const label = index === reached ? record.stage : each;
    return { label: wasSkipped ? 'no deposit' : label, isReached: index <= reached };
  });
}
