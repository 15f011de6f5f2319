/** Which steps suit one record now, and what their buttons say. */
import type { Submission } from '../store/submissions';
import { owedBy, shortfallOf, takesDeposit } from './money';
import { isInClassThatIsOff } from './places';
import { AFTER_CONTACT, isMove, MILESTONES, MOVES, STAGES, type StepName } from './stages';

export interface NextStep {
  name: StepName;
  button: string;
}

/** The stage's own steps. A deposit that was paid in part can be asked for, or waived, at any stage. */
export function stepsAt(record: Submission): StepName[] {
  const { next } = STAGES[record.stage];
  return shortfallOf(record) > 0 ? [...new Set<StepName>([...next, 'deposit', 'waive'])] : next;
}

function applies(name: StepName, record: Submission, hasApplied: boolean): boolean {
  if (['deposit', 'waive', 'place', 'offer'].includes(name) && record.class?.cancelled)
    return false;
  switch (name) {
    case 'contacted':
      return record.doneAt === null;
    case 'spam':
    case 'duplicate':
    case 'reopen':
      return true;
    case 'application':
      return record.form !== 'application' && !hasApplied;
    case 'deposit':
    case 'waive':
      return record.form === 'application' && takesDeposit(record);
    case 'payment':
      return record.form === 'application' && (takesDeposit(record) || owedBy(record) > 0);
    case 'offer':
      return record.class !== null;
    default:
      return record.form === 'application';
  }
}

export function buttonFor(name: StepName, record: Submission): string {
  const { form, stage, answers } = record;
  if (shortfallOf(record) > 0 && name === 'deposit') return 'Ask for the rest';
  if (shortfallOf(record) > 0 && name === 'waive') return 'Waive the rest';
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
    case 'offer':
      return letter === name ? 'Offer the place again' : 'Offer them a place';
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

/** The most likely step comes first. `hasApplied` is for a form that became an application. */
export function nextSteps(record: Submission, hasApplied: boolean): NextStep[] {
  const step = (name: StepName): NextStep => ({ name, button: buttonFor(name, record) });
  if (!record.spam) {
    const isUrgent = (name: StepName): number => Number(name === 'contacted' || name === 'class');
    return stepsAt(record)
      .filter((name) => applies(name, record, hasApplied))
      .sort((a, b) => (isInClassThatIsOff(record) ? isUrgent(b) - isUrgent(a) : 0))
      .map(step);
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
    const label = index === reached ? record.stage : each;
    const ofMoney = each === 'paid' && (index === reached || isConfirmed) && depositInAWord(record);
    return { label: ofMoney || label, isReached: index <= reached };
  });
}

function depositInAWord(record: Submission): string {
  if (record.isWaived) return 'waived';
  if (record.paidPence === 0) return record.stage === 'paid' ? 'paid' : 'no deposit';
  return shortfallOf(record) > 0 ? 'part' : 'paid';
}
