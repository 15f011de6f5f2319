/** Take an application: by phone, in person, or from an enquiry or a request for a call. */
import { randomUUID } from 'node:crypto';
import { fieldsOf, SUBMISSION_ID } from '@/lib/forms/definitions';
import type { Answers, Errors } from '@/lib/forms/validate';
import { enter, enterFromRequest, type Entered } from '@/server/enrolment/enter';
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

/** The form that is being turned into an application, if that is the screen. */
function originIn(request: OfficeRequest): Submission | undefined {
  const origin = request.params.reference ? recordIn(request) : undefined;
  if (origin?.form === 'application') throw notFound('This is an application already.');
  return origin;
}

/** A request for a call has the name in one piece. Its last word is a guess at the surname, for the staff to check. */
function answersFrom({ answers: { name, ...answers } }: Submission): Answers {
  if (!name) return answers;
  const words = name.split(' ');
  return { ...answers, fname: words.slice(0, -1).join(' ') || name, sname: words.at(-1)! };
}

const SAVED: Record<Entered['outcome'], (reference: string) => string> = {
  new: (reference) => `Saved. Give them their reference: ${reference}.`,
  next: (reference) =>
    `Saved as a new application. The one before it has not changed. Give them their reference: ${reference}.`,
  second: (reference) =>
    `Saved as a second application, for another course: ${reference}. If the first was a slip, mark it as a duplicate.`,
  corrected: (reference) =>
    `This changed the application that you had just saved. Their reference is still ${reference}. If this is someone else, undo it below, and take a new application.`,
  unchanged: (reference) => `This was saved already. Their reference is ${reference}.`,
};

function applicationPage(
  request: OfficeRequest,
  errors: Errors = {},
  refusal?: string,
): OfficeResponse {
  const origin = originIn(request);
  const linked = request.store.catalogue.findClass(request.query.get('class') ?? '');
  const answers: Answers = {
    country: 'United Kingdom',
    ...(linked && { coursename: linked.course }),
    ...(origin && answersFrom(origin)),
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
      value={posted(request, 'class', linked?.name)}
      error={errors.class}
    />
  );
  return page(
    'Take an application',
    <div className="one-step flow">
      <Heading
        back={
          origin
            ? { href: recordHref(origin), label: 'Back to the record' }
            : { href: '/office/', label: 'To do' }
        }
        lead={`${origin?.form === 'callback' ? 'Check how their name is split. ' : ''}Only a name and a course are needed. Nothing is emailed when you save it.`}
      >
        Take an application
      </Heading>
      <RefusalNotice>{refusal}</RefusalNotice>
      <Mistakes errors={errors} />
      <Card>
        <PostForm
          action={origin ? recordHref(origin, 'application') : '/office/new'}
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

async function save(request: OfficeRequest): Promise<OfficeResponse> {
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
  const origin = originIn(request);
  try {
    const { reference, outcome } = await receiver.write((store) =>
      origin
        ? enterFromRequest(store, { reference: origin.reference, who: person.name }, application)
        : enter(store, application, person.name),
    );
    return redirect(recordHref({ reference }), SAVED[outcome](reference));
  } catch (error) {
    if (!(error instanceof StepRefused)) throw error;
    return applicationPage(request, {}, error.message);
  }
}

export const takeApplicationRoutes: OfficeRoute[] = [
  get('/office/new', applicationPage),
  post('/office/new', save),
  get(`${RECORD}/application`, applicationPage),
  post(`${RECORD}/application`, save),
];
