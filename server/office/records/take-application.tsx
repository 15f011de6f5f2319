/** Take an application: by phone, in person, or from a request for a call. */
import { randomUUID } from 'node:crypto';
import { fieldsOf, SUBMISSION_ID } from '@/lib/forms/definitions';
import type { Answers, Errors } from '@/lib/forms/validate';
import * as steps from '@/server/enrolment/steps';
import { StepRefused } from '@/server/enrolment/take-step';
import { toldByForm } from '@/server/enrolment/told';
import { browserIdOf } from '@/server/forms/read-post';
import type { Submission } from '@/server/store/submissions';
import { recordHref } from '../shell/hrefs';
import { Button, Card, Choices, Field, Heading, PostForm } from '../shell/parts';
import {
  get,
  notFound,
  page,
  post,
  posted,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { choices, classChoices } from './choices';
import { checkAnswers, LanguageField, Mistakes, Questions } from './Questions';
import { RECORD, recordIn, RefusalNotice } from './steps';

/** The request for a call that is being turned into an application, if that is the screen. */
function callbackIn(request: OfficeRequest): Submission | undefined {
  const callback = request.params.reference ? recordIn(request) : undefined;
  if (!callback || callback.form === 'callback') return callback;
  throw notFound('Only a call-back request can be turned into an application.');
}

/** The last word of their name is a guess at the surname, for the staff to check. */
function answersFrom({ answers: { name = '', phone = '', language = '' } }: Submission): Answers {
  const words = name.split(' ');
  return { fname: words.slice(0, -1).join(' ') || name, sname: words.at(-1)!, phone, language };
}

function applicationPage(
  request: OfficeRequest,
  errors: Errors = {},
  refusal?: string,
): OfficeResponse {
  const callback = callbackIn(request);
  const answers: Answers = {
    country: 'United Kingdom',
    ...(callback && answersFrom(callback)),
    ...Object.fromEntries(request.form),
  };
  const classes = classChoices(request).map(({ value, label, hint }) => ({
    value,
    label: `${label} (${hint})`,
  }));
  const sources = [
    { value: 'phone', label: 'By phone' },
    { value: 'walk-in', label: 'In person' },
  ];
  const classField = classes.length > 0 && (
    <Field
      key="class"
      name="class"
      label="Class"
      options={choices('Any date', classes)}
      value={posted(request, 'class')}
      error={errors.class}
    />
  );
  return page(
    'Take an application',
    <div className="one-step flow">
      <Heading
        back={
          callback
            ? { href: recordHref(callback), label: 'Back to the request' }
            : { href: '/office/', label: 'To do' }
        }
        lead={`${callback ? 'Check how their name is split. ' : ''}Only a name and a course are needed. Nothing is emailed when you save it.`}
      >
        Take an application
      </Heading>
      <RefusalNotice>{refusal}</RefusalNotice>
      <Mistakes errors={errors} />
      <Card>
        <PostForm
          action={callback ? recordHref(callback, 'application') : '/office/new'}
          hidden={{ [SUBMISSION_ID]: posted(request, SUBMISSION_ID, randomUUID()) }}
        >
          <Choices
            legend="How are they applying?"
            name="source"
            options={sources}
            chosen={[posted(request, 'source', 'phone')]}
          />
          <Questions
            form="application"
            site={request.manifest}
            answers={answers}
            errors={errors}
            afterCourse={classField}
          />
          <LanguageField answers={answers} errors={errors} />
          <p className="quiet">
            Tell them that we keep these answers to deal with their application, as the privacy
            notice on the website explains.
          </p>
          <Button look="main">Save the application</Button>
        </PostForm>
      </Card>
    </div>,
    refusal ? 409 : Object.keys(errors).length > 0 ? 422 : 200,
  );
}

async function enter(request: OfficeRequest): Promise<OfficeResponse> {
  const { manifest, receiver, person } = request;
  const given = Object.fromEntries(request.form);
  const chosen = request.store.catalogue.findClass(given.class ?? '');
  const names = [
    ...fieldsOf('application').map(({ name }) => name),
    ...(given.language?.trim() ? ['language'] : []),
  ];
  const coursename = given.coursename || (chosen?.course ?? '');
  const { answers, errors } = checkAnswers(
    'application',
    { ...given, coursename },
    names,
    manifest,
  );
  if (given.class && chosen?.course !== coursename)
    errors.class = 'Choose a class of their course, or “Any date”';
  if (Object.keys(errors).length > 0) return applicationPage(request, errors);
  const application = {
    form: 'application',
    answers: chosen ? { ...answers, class: chosen.name } : answers,
    told: toldByForm(chosen),
    spam: false,
    source: given.source === 'walk-in' ? 'walk-in' : 'phone',
    browserId: browserIdOf(given),
  } as const;
  const callback = callbackIn(request);
  try {
    const reference = await receiver.write((store) =>
      callback
        ? steps.enterFromRequest(
            store,
            { reference: callback.reference, who: person.name },
            application,
          )
        : steps.enter(store, application, person.name),
    );
    return redirect(recordHref({ reference }), `Saved. Give them their reference: ${reference}.`);
  } catch (error) {
    if (!(error instanceof StepRefused)) throw error;
    return applicationPage(request, {}, error.message);
  }
}

export const takeApplicationRoutes: OfficeRoute[] = [
  get('/office/new', applicationPage),
  post('/office/new', enter),
  get(`${RECORD}/application`, applicationPage),
  post(`${RECORD}/application`, enter),
];
