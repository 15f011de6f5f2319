import { Fragment, type ReactElement } from 'react';
import { classesOf } from '@/lib/forms/classes';
import { CHECKED, FORMS, HONEYPOT, SUBMISSION_ID, type Field } from '@/lib/forms/definitions';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import type { Answers, Errors } from '@/lib/forms/validate';
import { translateErrors, translateField, wordsFor } from '@/lib/forms/words';
import { ClassQuestion } from './ClassQuestion';
import { FormField, type OnChange } from './FormField';

interface Props {
  form: FormName;
  settings: FormSettings;
  answers: Answers;
  errors?: Errors;
  /** The course whose class, in the visitor's link, is no longer open. */
  closedClassOf?: string;
  onChange: OnChange;
}

/** A form's questions, and the fields that a visitor does not see. */
export function FormFields(props: Props): ReactElement {
  const { form, settings, answers, closedClassOf, onChange } = props;
  const { groups } = FORMS[form];
  const { options, translation } = settings;
  const words = wordsFor(form, translation);
  const errors = translateErrors(props.errors, answers, translation);
  // A welcome page has no words for the topic.
  const isAsked = ({ name }: Field): boolean => !translation || name !== 'topic';
  // A few questions need no heading.
  const Group = groups.length > 1 ? 'fieldset' : 'div';
  return (
    <>
      {groups.map(({ legend, fields }) => (
        <Group key={legend} className="form-group">
          {Group === 'fieldset' && <legend>{legend}</legend>}
          {fields.filter(isAsked).map((field) => (
            <Fragment key={field.name}>
              <FormField
                form={form}
                field={translateField(field, translation)}
                options={options}
                answer={answers[field.name] ?? ''}
                onChange={onChange}
                error={errors[field.name]}
                words={words}
              />
              {field.name === 'coursename' && (
                <ClassQuestion
                  classes={classesOf(answers.coursename, settings)}
                  chosen={answers.class ?? ''}
                  hasClosed={closedClassOf !== undefined && closedClassOf === answers.coursename}
                  onChange={onChange}
                />
              )}
            </Fragment>
          ))}
        </Group>
      ))}
      {/* Autofill, the Tab key and screen readers all pass by what is `hidden`. */}
      <div hidden>
        <label>
          Leave this empty
          <input type="text" name={HONEYPOT} tabIndex={-1} autoComplete="off" />
        </label>
      </div>
      <input type="hidden" name={CHECKED} value={answers[CHECKED] ?? ''} />
      {answers[SUBMISSION_ID] && (
        <input type="hidden" name={SUBMISSION_ID} value={answers[SUBMISSION_ID]} />
      )}
    </>
  );
}
