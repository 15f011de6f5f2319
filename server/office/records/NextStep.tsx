/** Where a record stands, with one main action and the rest behind "More actions". */
import type { ReactElement } from 'react';
import { givenInWords } from '@/server/enrolment/help';
import { money, takesDeposit } from '@/server/enrolment/money';
import { nextSteps, progressOf, type NextStep as Step } from '@/server/enrolment/next-steps';
import { STAGES } from '@/server/enrolment/stages';
import { replyBy } from '@/server/enrolment/to-do';
import type { Submission } from '@/server/store/submissions';
import { ukTimeInWords } from '@/server/support/time';
import type { OfficeRequest } from '../shell/route';
import { timeFromNow } from './person';
import { RecordButton } from './record-form';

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

function StepControl({ record, step, look }: ControlProps): ReactElement {
  return (
    <RecordButton record={record} look={look} value={step.name}>
      {step.button}
    </RecordButton>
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
  // Marking a duplicate is never the expected next step.
  const main = isFinished || all[0]?.name === 'duplicate' ? undefined : all[0];
  const more = all.filter((step) => step !== main);
  // Talking to someone who has not applied may well lead to an application, so that is never folded away.
  const shown = more.filter(
    ({ name }) => name === 'application' || (name === 'reopen' && isFinished),
  );
  const folded = more.filter((step) => !shown.includes(step));
  const buttons = (steps: Step[]): ReactElement => (
    <div className="stack">
      {steps.map((step) => (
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
      {givenInWords(record) && !record.isGiven && !record.spam && (
        <div className="stack">
          <RecordButton record={record} value="given">
            Record: {givenInWords(record)}
          </RecordButton>
        </div>
      )}
      {application && (
        <div className="stack">
          <RecordButton record={record} value="became" look={main ? 'quiet' : 'main'}>
            Open their application
          </RecordButton>
        </div>
      )}
      {shown.length > 0 && buttons(shown)}
      {folded.length > 0 && (
        <details>
          <summary>More actions</summary>
          {buttons(folded)}
        </details>
      )}
    </section>
  );
}
