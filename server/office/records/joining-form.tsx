/** Staff fill in a joining form by phone, or change or delete one. */
import type { ReactElement } from 'react';
import {
  checkJoining,
  consentName,
  LONGEST_JOINING_ANSWER,
  type JoiningAnswer,
  type JoiningError,
  type JoiningQuestion,
} from '@/lib/forms/joining';
import { PAGE_WORDS } from '@/lib/model/learner-words';
import { deleteJoiningForm, saveJoiningForm } from '@/server/enrolment/learner-steps';
import type { Submission } from '@/server/store/submissions';
import { checksumOf } from '@/server/support/checksum';
import { Button, Card, Choices, Field, Notice } from '../shell/parts';
import {
  get,
  post,
  posted,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { choices } from './choices';
import { Mistakes } from './Questions';
import { RECORD, recordIn, StepButton, StepForm, stepPage, submitStep } from './steps';

const ERRORS: Record<JoiningError, string> = {
  answer_missing: 'Give their answer',
  too_long: `Shorten this to ${LONGEST_JOINING_ANSWER} characters`,
  consent_missing: 'Read them the words below and tick the box, or leave this empty',
};

/** Today's questions. A choice that they made stays, even if it is no longer offered. */
function questionsFor({ manifest }: OfficeRequest, { joining }: Submission): JoiningQuestion[] {
  return (manifest.joiningForm ?? []).map((asked) => {
    const given = joining?.answers.find(({ question }) => question === asked.question)?.answer;
    const isGone = given && asked.choices.length > 0 && !asked.choices.includes(given);
    return isGone ? { ...asked, choices: [...asked.choices, given] } : asked;
  });
}

/** An answer stays with its question, even once that is no longer asked. */
function earlierAnswers(
  { manifest: { joiningForm = [] } }: OfficeRequest,
  { joining }: Submission,
): JoiningAnswer[] {
  return (
    joining?.answers.filter(
      ({ question }) => !joiningForm.some((asked) => asked.question === question),
    ) ?? []
  );
}

function JoiningField({
  asked,
  request,
  error,
}: {
  asked: JoiningQuestion;
  request: OfficeRequest;
  error?: JoiningError;
}): ReactElement {
  const { name, question, help, isOptional, isPrivate } = asked;
  const stored = recordIn(request).joining?.answers.find((each) => each.question === question);
  const isSent = request.form.has('asked');
  const hasAgreed = isSent ? request.form.has(consentName(asked)) : stored?.isPrivate;
  const options = asked.choices.map((choice) => ({ value: choice, label: choice }));
  return (
    <>
      <Field
        name={name}
        label={isOptional ? `${question} (optional)` : question}
        hint={help}
        value={isSent ? posted(request, name) : stored?.answer}
        error={error && ERRORS[error]}
        {...(options.length > 0
          ? { options: choices('Not answered', options) }
          : { rows: 2, dir: 'auto' })}
      />
      {isPrivate && (
        <Choices
          type="checkbox"
          legend="Read this to them, and tick it if they agree"
          name={consentName(asked)}
          options={[{ value: 'yes', label: PAGE_WORDS.consent }]}
          chosen={hasAgreed ? ['yes'] : []}
        />
      )}
    </>
  );
}

function joiningPage(
  request: OfficeRequest,
  refusal?: string,
  errors: Record<string, JoiningError> = {},
): OfficeResponse {
  const record = recordIn(request);
  const earlier = earlierAnswers(request, record);
  const isWrong = Object.keys(errors).length > 0;
  // The page keeps its old version after a typing mistake, so that the learner's own form is still noticed.
  const version = isWrong ? posted(request, 'version') : record.version;
  const content = (
    <>
      <Mistakes errors={errors} />
      {refusal && record.joining && (
        <Notice tone="warning">
          They already have a joining form. Saving this replaces its answers.
        </Notice>
      )}
      <Card>
        <StepForm
          record={record}
          to="joining"
          hidden={{ version, asked: checksumOf(request.manifest.joiningForm ?? []) }}
        >
          <p>Do not write down the number of any document.</p>
          {questionsFor(request, record).map((asked) => (
            <JoiningField
              key={asked.name}
              asked={asked}
              request={request}
              error={errors[asked.name]}
            />
          ))}
          {earlier.length > 0 && (
            <Choices
              type="checkbox"
              legend="These are no longer asked. Tick any answer that is to be deleted"
              name="drop"
              options={earlier.map(({ question, answer }) => ({
                value: question,
                label: question,
                hint: answer,
              }))}
              chosen={request.form.getAll('drop')}
            />
          )}
          <Button look="main">Save the joining form</Button>
        </StepForm>
      </Card>
      {record.joining && (
        <details className="card">
          <summary>Delete it</summary>
          <p>Its answers go for good, and their own page asks for it again.</p>
          <StepButton record={record} to="joining" hidden={{ delete: 'yes' }} look="danger">
            Delete the joining form
          </StepButton>
        </details>
      )}
    </>
  );
  return stepPage('Joining form', record, content, { refusal, status: isWrong ? 422 : 200 });
}

function save(request: OfficeRequest): OfficeResponse | Promise<OfficeResponse> {
  if (request.form.has('delete')) return submitStep(request, deleteJoiningForm, joiningPage);
  if (posted(request, 'asked') !== checksumOf(request.manifest.joiningForm ?? []))
    return {
      ...joiningPage(request, 'The questions changed while you had this open. Check them.'),
      status: 409,
    } as OfficeResponse;
  const record = recordIn(request);
  const questions = questionsFor(request, record);
  const { answers, errors } = checkJoining(questions, Object.fromEntries(request.form));
  if (Object.keys(errors).length > 0) return joiningPage(request, undefined, errors);
  const earlier = earlierAnswers(request, record).filter(
    ({ question }) => !request.form.getAll('drop').includes(question),
  );
  return submitStep(
    request,
    (store, act) => saveJoiningForm(store, act, [...answers, ...earlier]),
    joiningPage,
  );
}

export const joiningFormRoutes: OfficeRoute[] = [
  get(`${RECORD}/joining`, joiningPage),
  post(`${RECORD}/joining`, save),
];
