/** The staff typing a form's answers: an application by phone, in person or after a call back; or a correction. */
import { randomUUID } from 'node:crypto';
import type { ReactElement, ReactNode } from 'react';
import { fieldId, fieldsOf, FORMS, SUBMISSION_ID } from '@/lib/forms/definitions';
import type { FormName } from '@/lib/forms/settings';
import { validate, type Answers, type Errors } from '@/lib/forms/validate';
import type { SiteManifest } from '@/lib/model/manifest';
import { questionsOf } from '@/server/enrolment/describe';
import { Refused } from '@/server/enrolment/steps';
import { browserIdOf } from '@/server/forms/read-post';
import type { Submission } from '@/server/store/submissions';
import { classChoices } from '../classes/routes';
import { Button, Card, Choices, Field, Heading, Notice, PostForm } from '../shell/parts';
import {
  notFound,
  page,
  redirect,
  type OfficeRoute,
  type Outcome,
  type Visit,
} from '../shell/route';
import {
  get,
  post,
  RECORD,
  recordIn,
  RefusalNotice,
  StepForm,
  stepPage,
  takeStep,
  typed,
} from './acting';
import { choices } from './lists';
import { recordHref } from './person';

/** Someone at the desk may have no e-mail address, no phone and no time. */
const NEEDED = ['name', 'fname', 'sname', 'coursename'];

/** The website's own check, for the answers in `names` alone. */
function check(
  form: FormName,
  given: Answers,
  names: string[],
  site: SiteManifest,
): { answers: Answers; errors: Errors } {
  // Staff may note a language on an application too.
  const [spoken, own] = (['callback', form] as const).map((each) =>
    validate(each, given, site.forms.options),
  );
  const answers: Answers = { ...own!.answers, language: spoken!.answers.language! };
  const errors: Errors = { ...own!.errors, language: spoken!.errors.language! };
  const wrong = names.filter((name) => errors[name] && (answers[name] || NEEDED.includes(name)));
  const aboutThem = (error: string): string =>
    error.replace('your', 'their').replace('Your', 'Their');
  return {
    answers: Object.fromEntries(names.map((name) => [name, answers[name]!])),
    errors: Object.fromEntries(wrong.map((name) => [name, aboutThem(errors[name]!)])),
  };
}

interface QuestionsProps {
  form: FormName;
  answers: Answers;
  errors: Errors;
  site: SiteManifest;
  afterCourse?: ReactNode;
}

/** A message is the sender's own words, so it is not among them. */
function Questions({ form, answers, errors, site, afterCourse }: QuestionsProps): ReactElement[] {
  const firstWrong = fieldsOf(form).find(({ name }) => errors[name]);
  const groups = FORMS[form].groups.filter(({ fields }) => fields[0]!.type !== 'textarea');
  return groups.map(({ legend, fields }) => (
    <div key={legend} className="questions">
      {fields.map((field) => {
        const { name, label, type } = field;
        const own =
          field.type === 'select'
            ? {
                options: choices(
                  NEEDED.includes(name) ? 'Choose one' : 'Not given',
                  site.forms.options[field.name].options,
                  answers[name],
                ),
              }
            : { type, dir: type === 'text' ? 'auto' : 'ltr', autoFocus: field === firstWrong };
        return [
          <Field
            key={name}
            {...{ name, label, ...own }}
            id={fieldId(form, name)}
            value={answers[name]}
            error={errors[name]}
          />,
          name === 'coursename' && afterCourse,
        ];
      })}
    </div>
  ));
}

function LanguageField({
  answers,
  errors,
}: Pick<QuestionsProps, 'answers' | 'errors'>): ReactElement {
  return (
    <Field
      name="language"
      label="Language"
      hint="Only if English is hard for them."
      dir="auto"
      value={answers.language}
      error={errors.language}
    />
  );
}

function Mistakes({ errors }: { errors: Errors }): ReactElement | null {
  if (Object.keys(errors).length === 0) return null;
  return <Notice tone="bad">That is not saved yet. Put right what is marked in red.</Notice>;
}

/** The request for a call that is being turned into an application, if that is the screen. */
function requestIn(visit: Visit): Submission | undefined {
  const request = visit.params.reference ? recordIn(visit) : undefined;
  if (!request || request.form === 'callback') return request;
  throw notFound('Only a call-back request can be turned into an application.');
}

/** The last word of their name is a guess at the surname, for the staff to check. */
function answersFrom({ answers: { name = '', phone = '', language = '' } }: Submission): Answers {
  const words = name.split(' ');
  return { fname: words.slice(0, -1).join(' ') || name, sname: words.at(-1)!, phone, language };
}

function newPage(visit: Visit, errors: Errors = {}, refusal?: string): Outcome {
  const request = requestIn(visit);
  const answers: Answers = {
    country: 'United Kingdom',
    ...(request && answersFrom(request)),
    ...Object.fromEntries(visit.form),
  };
  const classes = classChoices(visit).map(({ value, label, hint }) => ({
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
      value={typed(visit, 'class')}
      error={errors.class}
    />
  );
  return page(
    'Take an application',
    <div className="one-step flow">
      <Heading
        back={
          request
            ? { href: recordHref(request), label: 'Back to the request' }
            : { href: '/office/', label: 'To do' }
        }
        lead={`${request ? 'Check how their name is split. ' : ''}Only a name and a course are needed. Nothing is emailed when you save it.`}
      >
        Take an application
      </Heading>
      <RefusalNotice>{refusal}</RefusalNotice>
      <Mistakes errors={errors} />
      <Card>
        <PostForm
          action={request ? recordHref(request, 'application') : '/office/new'}
          hidden={{ [SUBMISSION_ID]: typed(visit, SUBMISSION_ID, randomUUID()) }}
        >
          <Choices
            legend="How are they applying?"
            name="source"
            options={sources}
            chosen={[typed(visit, 'source', 'phone')]}
          />
          <Questions
            form="application"
            site={visit.manifest}
            {...{ answers, errors }}
            afterCourse={classField}
          />
          <LanguageField {...{ answers, errors }} />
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

async function enter(visit: Visit): Promise<Outcome> {
  const { manifest, receiver, person } = visit;
  const given = Object.fromEntries(visit.form);
  const chosen = manifest.classes?.find(({ name }) => name === given.class);
  const names = [
    ...fieldsOf('application').map(({ name }) => name),
    ...(given.language?.trim() ? ['language'] : []),
  ];
  const coursename = given.coursename || (chosen?.course ?? '');
  const { answers, errors } = check('application', { ...given, coursename }, names, manifest);
  if (given.class && chosen?.course !== coursename)
    errors.class = 'Choose a class of their course, or “Any date”';
  if (Object.keys(errors).length > 0) return newPage(visit, errors);
  const application = {
    form: 'application',
    answers: chosen ? { ...answers, class: chosen.name } : answers,
    classLabel: chosen?.label,
    spam: false,
    source: given.source === 'walk-in' ? 'walk-in' : 'phone',
    browserId: browserIdOf(given),
  } as const;
  const request = requestIn(visit);
  try {
    const reference = await receiver.write(({ steps }) =>
      request
        ? steps.enterFrom(request.reference, application, person.name)
        : steps.enter(application, person.name),
    );
    return redirect(recordHref({ reference }), `Saved. Give them their reference: ${reference}.`);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return newPage(visit, {}, error.message);
  }
}

/** Only what this person altered, so that saving never puts back what someone else has changed. */
function alterations(visit: Visit): Answers {
  const was = new URLSearchParams(typed(visit, 'was'));
  return Object.fromEntries(
    [...visit.form].filter(([name, value]) => was.has(name) && value !== was.get(name)),
  );
}

function correctionPage(visit: Visit, refusal?: string, errors: Errors = {}): Outcome {
  const form = recordIn(visit);
  const asked = questionsOf(form).filter(({ type }) => type !== 'textarea');
  const was = new URLSearchParams(asked.map(({ name }) => [name, form.answers[name] ?? '']));
  const answers = { ...form.answers, ...alterations(visit) };
  const isWrong = Object.keys(errors).length > 0;
  // A mistake of their own must not hide someone else's change.
  const version = isWrong ? typed(visit, 'version') : form.version;
  const content = (
    <>
      <Mistakes errors={errors} />
      <Card>
        <StepForm form={form} to="answers" hidden={{ was: `${was}`, version }}>
          <Questions form={form.form} site={visit.manifest} {...{ answers, errors }} />
          {form.form === 'application' && was.has('language') && (
            <LanguageField {...{ answers, errors }} />
          )}
          <Button look="main">Save the changes</Button>
        </StepForm>
      </Card>
    </>
  );
  return stepPage('Correct an answer', form, content, { refusal, status: isWrong ? 422 : 200 });
}

function correct(visit: Visit): Outcome | Promise<Outcome> {
  const form = recordIn(visit);
  const altered = alterations(visit);
  const names = questionsOf(form)
    .map(({ name }) => name)
    .filter((name) => name in altered);
  const { answers, errors } = check(
    form.form,
    { ...form.answers, ...altered },
    names,
    visit.manifest,
  );
  if (Object.keys(errors).length > 0) return correctionPage(visit, undefined, errors);
  return takeStep(visit, (steps, act) => steps.correct(act, answers), correctionPage);
}

export const answerRoutes: OfficeRoute[] = [
  get('/office/new', newPage),
  post('/office/new', enter),
  get(`${RECORD}/application`, newPage),
  post(`${RECORD}/application`, enter),
  get(`${RECORD}/answers`, correctionPage),
  post(`${RECORD}/answers`, correct),
];
