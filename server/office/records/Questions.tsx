/** A form's questions as staff fill them in, and the check of what they typed. */
import type { ReactElement, ReactNode } from 'react';
import { fieldId, fieldsOf, FORMS, optionsOf } from '@/lib/forms/definitions';
import type { FormName } from '@/lib/forms/settings';
import { validate, type Answers, type Errors } from '@/lib/forms/validate';
import type { SiteManifest } from '@/lib/model/manifest';
import { Field, Notice } from '../shell/parts';
import { choices } from './choices';

/** Someone at the desk may have no e-mail address, no phone and no time. */
const NEEDED = ['name', 'fname', 'sname', 'coursename'];

/** The website's own check, for the answers in `names` alone. */
export function checkAnswers(
  form: FormName,
  given: Answers,
  names: string[],
  site: SiteManifest,
): { answers: Answers; errors: Errors } {
  // Staff may note a language on any form.
  const spoken = validate('callback', given, site.forms.options);
  const own = validate(form, given, site.forms.options);
  const answers: Answers = { ...own.answers, language: spoken.answers.language! };
  const errors: Errors = { ...own.errors, language: spoken.errors.language! };
  const wrong = names.filter((name) => errors[name] && (answers[name] || NEEDED.includes(name)));
  const aboutThem = (error: string): string =>
    error.replace('your', 'their').replace('Your', 'Their');
  return {
    answers: Object.fromEntries(names.map((name) => [name, answers[name] ?? ''])),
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

/** A message is the sender's own words, so staff cannot change it, and it is left out. */
export function Questions({
  form,
  answers,
  errors,
  site,
  afterCourse,
}: QuestionsProps): ReactElement[] {
  const firstWrong = fieldsOf(form).find(({ name }) => errors[name]);
  const groups = FORMS[form].groups
    .map(({ legend, fields }) => ({
      legend,
      fields: fields.filter(({ type }) => type !== 'textarea'),
    }))
    .filter(({ fields }) => fields.length > 0);
  return groups.map(({ legend, fields }) => (
    <div key={legend} className="questions">
      {fields.map((field) => {
        const { name, label, type } = field;
        const own =
          field.type === 'select'
            ? {
                options: choices(
                  NEEDED.includes(name) ? 'Choose one' : 'Not given',
                  optionsOf(field, site.forms.options).options,
                  answers[name],
                ),
              }
            : { type, dir: type === 'text' ? 'auto' : 'ltr', autoFocus: field === firstWrong };
        return [
          <Field
            key={name}
            name={name}
            label={label}
            {...own}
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

export function LanguageField({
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

export function Mistakes({ errors }: { errors: Errors }): ReactElement | null {
  if (Object.keys(errors).length === 0) return null;
  return <Notice tone="bad">That is not saved yet. Put right what is marked in red.</Notice>;
}
