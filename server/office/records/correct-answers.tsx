/** Correct an answer. */
import type { Answers, Errors } from '@/lib/forms/validate';
import { questionsOf } from '@/server/enrolment/describe';
import * as steps from '@/server/enrolment/steps';
import type { Submission } from '@/server/store/submissions';
import { Button, Card } from '../shell/parts';
import {
  get,
  post,
  posted,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { checkAnswers, LanguageField, Mistakes, Questions } from './Questions';
import { RECORD, recordIn, StepForm, stepPage, submitStep } from './steps';

/** A message is the sender's own words. A language can be added to any form. */
function correctable(record: Submission): string[] {
  const asked = questionsOf(record).filter(({ type }) => type !== 'textarea');
  return [...new Set([...asked.map(({ name }) => name), 'language'])];
}

/** Gives only what this person altered, so that saving never puts back what someone else has changed. */
function alterations(request: OfficeRequest): Answers {
  const was = new URLSearchParams(posted(request, 'was'));
  return Object.fromEntries(
    [...request.form].filter(([name, value]) => was.has(name) && value !== was.get(name)),
  );
}

function correctionPage(
  request: OfficeRequest,
  refusal?: string,
  errors: Errors = {},
): OfficeResponse {
  const record = recordIn(request);
  const was = new URLSearchParams(
    correctable(record).map((name) => [name, record.answers[name] ?? '']),
  );
  const answers = { ...record.answers, ...alterations(request) };
  const isWrong = Object.keys(errors).length > 0;
  // The page keeps its old version after a typing mistake, so that a colleague's change is still noticed.
  const version = isWrong ? posted(request, 'version') : record.version;
  const content = (
    <>
      <Mistakes errors={errors} />
      <Card>
        <StepForm record={record} to="answers" hidden={{ was: `${was}`, version }}>
          <Questions form={record.form} site={request.manifest} answers={answers} errors={errors} />
          {record.form !== 'callback' && <LanguageField answers={answers} errors={errors} />}
          <Button look="main">Save the changes</Button>
        </StepForm>
      </Card>
    </>
  );
  return stepPage('Correct an answer', record, content, { refusal, status: isWrong ? 422 : 200 });
}

function correct(request: OfficeRequest): OfficeResponse | Promise<OfficeResponse> {
  const record = recordIn(request);
  const altered = alterations(request);
  const names = correctable(record).filter((name) => name in altered);
  const { answers, errors } = checkAnswers(
    record.form,
    { ...record.answers, ...altered },
    names,
    request.manifest,
  );
  if (Object.keys(errors).length > 0) return correctionPage(request, undefined, errors);
  return submitStep(request, (store, act) => steps.correct(store, act, answers), correctionPage);
}

export const correctAnswersRoutes: OfficeRoute[] = [
  get(`${RECORD}/answers`, correctionPage),
  post(`${RECORD}/answers`, correct),
];
