/** What can be done to a form at its stage: one main action, and the rest behind "More". */
import type { ReactElement } from 'react';
import { asksDeposit } from '@/lib/model/applications';
import { replyBy } from '@/server/enrolment/describe';
import { BEFORE_DEPOSIT, type Stage } from '@/server/enrolment/stages';
import type { Act, Steps } from '@/server/enrolment/steps';
import { money } from '@/server/store/payments';
import type { Submission } from '@/server/store/submissions';
import { ukTimeInWords } from '@/server/support/time';
import { Button } from '../shell/parts';
import type { Visit } from '../shell/route';
import { StepButton } from './acting';
import { recordHref, timeFromNow } from './person';

/** The steps that are one press of a button. */
export const ONE_PRESS = {
  contacted: (steps, act) => steps.markContacted(act),
  waive: (steps, act) => steps.move(act, 'waived'),
  wait: (steps, act) => steps.move(act, 'waiting'),
  withdraw: (steps, act) => steps.move(act, 'withdrawn'),
  reopen: (steps, act) => steps.bringBack(act),
  spam: (steps, act) => steps.setSpam(act, true),
  'not-spam': (steps, act) => steps.setSpam(act, false),
  take: (steps, act) => steps.setOwner(act, act.who),
  'hand-back': (steps, act) => steps.setOwner(act, null),
} satisfies Record<string, (steps: Steps, act: Act) => number>;

type Action = [
  to: keyof typeof ONE_PRESS | 'deposit' | 'place' | 'payment' | 'class' | 'application',
  label: string,
];

/** Each that applies, the most likely first. */
function actionsFor(form: Submission, deposit: boolean, hasApplied: boolean): Action[] {
  const { stage, doneAt, answers } = form;
  const only = (applies: boolean, ...action: Action): Action[] => (applies ? [action] : []);
  if (form.spam)
    return [['not-spam', 'This is not spam'], ...only(!doneAt, 'spam', 'Yes, it is spam')];
  const spam = only(stage === 'new', 'spam', 'Mark as spam');
  if (form.form === 'enquiry') return [...only(!doneAt, 'contacted', 'Mark as answered'), ...spam];
  if (form.form === 'callback') {
    return [
      ...only(!doneAt, 'contacted', 'Mark as called'),
      ...only(!hasApplied, 'application', 'Turn into an application'),
      ...spam,
    ];
  }

  const owes = deposit && BEFORE_DEPOSIT.includes(stage);
  const isOut = stage === 'waiting' || stage === 'withdrawn';
  const again = stage === 'confirmed' && answers.email;
  return [
    ...only(!doneAt && stage !== 'paid', 'contacted', 'Mark as contacted'),
    ...only(
      isOut,
      'reopen',
      stage === 'waiting' ? 'Take off the waiting list' : 'Reopen the application',
    ),
    ...only(owes && stage !== 'asked', 'deposit', 'Ask for the deposit'),
    ...only(owes, 'payment', 'Record a payment'),
    ...only(owes && stage === 'asked', 'deposit', 'Ask for the deposit again'),
    ...only(!isOut && stage !== 'confirmed', 'place', 'Confirm the place'),
    ...only(Boolean(again), 'place', 'Send the confirmation again'),
    ...only(!doneAt && stage === 'paid', 'contacted', 'Mark as contacted'),
    ...only(deposit && !owes && stage !== 'withdrawn', 'payment', 'Record a payment'),
    ...only(owes, 'waive', 'Waive the deposit'),
    ['class', answers.class ? 'Move to another class' : 'Choose a class'],
    ...only(!isOut, 'wait', 'Put on the waiting list'),
    ...only(stage !== 'withdrawn', 'withdraw', 'Mark as withdrawn'),
    ...spam,
  ];
}

function whereItStands(form: Submission): string {
  const { stage, stageAt, doneAt, paidPence } = form;
  if (form.spam)
    return doneAt ? 'This is spam.' : 'A robot may have sent this, so nobody was emailed.';
  if (!doneAt && stage !== 'paid') {
    const due = replyBy(form);
    return `${form.answers.email ? 'Get in touch' : 'Phone them'} ${due < Date.now() ? 'now. A reply was due on' : 'by'} ${ukTimeInWords(due)}.`;
  }
  const since = timeFromNow(stageAt ?? doneAt ?? form.receivedAt);
  const words: Partial<Record<Stage, string>> = {
    contacted: `They were contacted ${since} ago.`,
    asked: `Waiting for the deposit, asked for ${since} ago.`,
    paid: `They have paid${paidPence > 0 ? ` ${money(paidPence)}` : ''}.`,
    waived: 'They have no deposit to pay.',
    called: `They were called ${since} ago.`,
    confirmed: 'Their place is confirmed.',
    waiting: `They have been on the waiting list for ${since}.`,
    withdrawn: `They have withdrawn.${paidPence > 0 ? ` They had paid ${money(paidPence)}.` : ''}`,
  };
  return words[stage] ?? 'This has been answered.';
}

function Progress({ form, deposit }: { form: Submission; deposit: boolean }): ReactElement | null {
  const settled = form.stage === 'waived' ? 'waived' : 'paid';
  const stages: Stage[] = [
    'new',
    'contacted',
    ...(deposit ? (['asked', settled] as const) : []),
    'confirmed',
  ];
  const isConfirmedUnpaid = form.stage === 'confirmed' && form.paidPence === 0;
  const reached = stages.indexOf(form.stage);
  if (reached < 0 || form.spam || form.form !== 'application') return null;
  // The stage is said in words above it.
  return (
    <ol className="plain-list progress" aria-hidden="true">
      {stages.map((stage, index) => (
        <li key={stage} className={index <= reached ? 'reached' : undefined}>
          {stage === 'paid' && isConfirmedUnpaid ? 'no deposit' : stage}
        </li>
      ))}
    </ol>
  );
}

export function NextStep({ visit, form }: { visit: Visit; form: Submission }): ReactElement {
  const deposit = asksDeposit(visit.manifest.forms, form.answers.coursename);
  const application = form.became && visit.store.find(form.became);
  const more = actionsFor(form, deposit, Boolean(application));
  const isFinished = form.doneAt && (form.spam || ['confirmed', 'withdrawn'].includes(form.stage));
  const main = isFinished ? undefined : more.shift();
  const control = ([to, label]: Action, look?: 'main'): ReactElement =>
    to in ONE_PRESS ? (
      <StepButton key={label} {...{ form, look }} hidden={{ do: to }} to="step">
        {label}
      </StepButton>
    ) : (
      <Button key={label} look={look} href={recordHref(form, to)}>
        {label}
      </Button>
    );
  // A request for a call has few, and any of them may come of the call.
  const folds = more.length > 1 && form.form !== 'callback';
  const rest = <div className="stack">{more.map((action) => control(action))}</div>;
  return (
    <section className="card flow next-step screen-only" aria-label="Next step">
      <Progress form={form} deposit={deposit} />
      <p>
        <strong>{whereItStands(form)}</strong>
      </p>
      {main && <div className="stack">{control(main, 'main')}</div>}
      {application && (
        <div className="stack">
          <Button href={recordHref(application)} look={main ? 'quiet' : 'main'}>
            Open their application
          </Button>
        </div>
      )}
      {more.length > 0 && !folds && rest}
      {folds && (
        <details>
          <summary>More actions</summary>
          {rest}
        </details>
      )}
    </section>
  );
}
