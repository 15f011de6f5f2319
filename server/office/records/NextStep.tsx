/** Where a record stands, with one main action and the rest behind "More actions". */
import type { ReactElement } from 'react';
import { money, takesDeposit } from '@/server/enrolment/money';
import { nextSteps, progressOf, type NextStep as Step } from '@/server/enrolment/next-steps';
import { STAGES } from '@/server/enrolment/stages';
import { replyBy } from '@/server/enrolment/to-do';
import type { Submission } from '@/server/store/submissions';
import { ukTimeInWords } from '@/server/support/time';
import { recordHref } from '../shell/hrefs';
import { Button } from '../shell/parts';
import type { OfficeRequest } from '../shell/route';
import { onePressStep } from './one-press';
import { timeFromNow } from './person';
import { StepButton } from './steps';

function whereItStands(record: Submission, first?: Step): string {
  const { stage, stageAt, doneAt, paidPence } = record;
  if (record.spam) {
    return doneAt ? 'This is spam.' : 'A robot may have sent this, so nobody was emailed.';
  }
  if (first?.name === 'contacted') {
    const due = replyBy(record);
    const how = record.answers.email ? 'Get in touch' : 'Phone them';
    return `${how} ${due < Date.now() ? 'now. A reply was due on' : 'by'} ${ukTimeInWords(due)}.`;
  }
  if (STAGES[stage].letter === 'deposit' && !takesDeposit(record)) {
    return 'They were asked for a deposit, but their course no longer takes one.';
  }
  return STAGES[stage].summary({
    since: timeFromNow(stageAt ?? doneAt ?? record.receivedAt),
    paid: paidPence > 0 ? money(paidPence) : '',
  });
}

/** A screen reader skips this, since the stage is said in words above it. */
function Progress({ points }: { points: ReturnType<typeof progressOf> }): ReactElement | null {
  if (points.length === 0) return null;
  return (
    <ol className="plain-list progress" aria-hidden="true">
      {points.map(({ label, isReached }) => (
        <li key={label} className={isReached ? 'reached' : undefined}>
          {label}
        </li>
      ))}
    </ol>
  );
}

interface ControlProps {
  record: Submission;
  step: Step;
  look?: 'main';
}

/** A step that needs more than one press has a screen of its own, under the step's name. */
function StepControl({ record, step, look }: ControlProps): ReactElement {
  return onePressStep(step.name) ? (
    <StepButton record={record} look={look} hidden={{ do: step.name }} to="step">
      {step.button}
    </StepButton>
  ) : (
    <Button look={look} href={recordHref(record, step.name)}>
      {step.button}
    </Button>
  );
}

export function NextStep({
  request,
  record,
}: {
  request: OfficeRequest;
  record: Submission;
}): ReactElement {
  const application = record.became && request.store.submissions.find(record.became);
  const all = nextSteps(record, Boolean(application));
  const isFinished = record.doneAt !== null && (record.spam || STAGES[record.stage].isFinished);
  const main = isFinished ? undefined : all[0];
  const more = all.filter((step) => step !== main);
  // A request for a call has few steps, and the call may lead to any of them.
  const folds = more.length > 1 && record.form !== 'callback';
  const rest = (
    <div className="stack">
      {more.map((step) => (
        <StepControl key={step.name} record={record} step={step} />
      ))}
    </div>
  );
  return (
    <section className="card flow next-step screen-only" aria-label="Next step">
      <Progress points={progressOf(record)} />
      <p>
        <strong>{whereItStands(record, all[0])}</strong>
      </p>
      {main && (
        <div className="stack">
          <StepControl record={record} step={main} look="main" />
        </div>
      )}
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
