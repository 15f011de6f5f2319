/** Correct an answer. */
import type { Answers, Errors } from '@/lib/forms/validate';
import { questionsOf } from '@/server/enrolment/describe';
import * as steps from '@/server/enrolment/steps';
import { Button, Card } from '../shell/parts';
import { get, post, typed, type OfficeRoute, type Outcome, type Visit } from '../shell/route';
import { checkAnswers, LanguageField, Mistakes, Questions } from './Questions';
import { RECORD, recordIn, StepForm, stepPage, submitStep } from './steps';

/** Gives only what this person altered, so that saving never puts back what someone else has changed. */
function alterations(visit: Visit): Answers {
  const was = new URLSearchParams(typed(visit, 'was'));
  return Object.fromEntries(
    [...visit.form].filter(([name, value]) => was.has(name) && value !== was.get(name)),
  );
}

function correctionPage(visit: Visit, refusal?: string, errors: Errors = {}): Outcome {
  const record = recordIn(visit);
  const asked = questionsOf(record).filter(({ type }) => type !== 'textarea');
  const was = new URLSearchParams(asked.map(({ name }) => [name, record.answers[name] ?? '']));
  const answers = { ...record.answers, ...alterations(visit) };
  const isWrong = Object.keys(errors).length > 0;
  // The page keeps its old version after a typing mistake, so that a colleague's change is still noticed.
  const version = isWrong ? typed(visit, 'version') : record.version;
  const content = (
    <>
      <Mistakes errors={errors} />
      <Card>
        <StepForm record={record} to="answers" hidden={{ was: `${was}`, version }}>
          <Questions form={record.form} site={visit.manifest} answers={answers} errors={errors} />
          {record.form === 'application' && was.has('language') && (
            <LanguageField answers={answers} errors={errors} />
          )}
          <Button look="main">Save the changes</Button>
        </StepForm>
      </Card>
    </>
  );
  return stepPage('Correct an answer', record, content, { refusal, status: isWrong ? 422 : 200 });
}

function correct(visit: Visit): Outcome | Promise<Outcome> {
  const record = recordIn(visit);
  const altered = alterations(visit);
  const names = questionsOf(record)
    .map(({ name }) => name)
    .filter((name) => name in altered);
  const { answers, errors } = checkAnswers(
    record.form,
    { ...record.answers, ...altered },
    names,
    visit.manifest,
  );
  if (Object.keys(errors).length > 0) return correctionPage(visit, undefined, errors);
  return submitStep(visit, (store, act) => steps.correct(store, act, answers), correctionPage);
}

export const correctAnswersRoutes: OfficeRoute[] = [
  get(`${RECORD}/answers`, correctionPage),
  post(`${RECORD}/answers`, correct),
];
