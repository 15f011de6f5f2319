import { Fragment, type ReactElement } from 'react';
import { CHECKED, FORMS, HONEYPOT, SUBMISSION_ID } from '@/lib/forms/definitions';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';
import { pageHref } from '@/lib/model/fixed-pages';
import { ClassQuestion } from './ClassQuestion';
import { FormField } from './FormField';
import { PhoneLink, SetbackNotice, type Setback } from './notices';
import { Region, Slot } from './slots';

interface Props extends Setback {
  form: FormName;
  settings: FormSettings;
  answers?: Answers;
}

/** `hidden`, not moved off the screen: autofill, the Tab key and screen readers all pass it by. */
function Honeypot(): ReactElement {
  return (
    <div hidden>
      <label>
        Leave this empty
        <input type="text" name={HONEYPOT} tabIndex={-1} autoComplete="off" />
      </label>
    </div>
  );
}

/** A form that works with no script. It uses no hooks, so that the receiver can render it too. */
export function FormMarkup({ form, settings, answers = {}, ...setback }: Props): ReactElement {
  const { route, noun, groups } = FORMS[form];
  const { contact, options, receiverUrl } = settings;
  return (
    <Slot name="form">
      {/* noValidate: the browser's own messages vanish, and name only one problem at a time. */}
      <form
        data-form={form}
        className="form-panel"
        method="post"
        action={receiverUrl + route}
        noValidate
      >
        <Region name="notice">
          {Object.values(setback).some(Boolean) && (
            <SetbackNotice {...{ form, answers, contact, ...setback }} />
          )}
        </Region>
        <Region name="kept" />
        <p className="form-aside">
          No email address, or need help with this form? Phone us on <PhoneLink contact={contact} />
          .
        </p>
        {groups.map(({ legend, fields }) => (
          <fieldset key={legend} className="form-group">
            <legend>{legend}</legend>
            {fields.map((field) => (
              <Fragment key={field.name}>
                <FormField
                  form={form}
                  field={field}
                  options={options}
                  answer={answers[field.name]}
                  error={setback.errors?.[field.name]}
                />
                {field.name === 'coursename' && (
                  <ClassQuestion settings={settings} answers={answers} />
                )}
              </Fragment>
            ))}
          </fieldset>
        ))}
        <Honeypot />
        <input type="hidden" name={CHECKED} defaultValue={answers[CHECKED]} />
        {/* Not sent until a script has given it a value. */}
        <input
          type="hidden"
          name={SUBMISSION_ID}
          defaultValue={answers[SUBMISSION_ID]}
          disabled={!answers[SUBMISSION_ID]}
        />
        <div className="form-send">
          <p>
            Our <a href={pageHref('privacy-notice')}>privacy notice</a> says how we use your
            answers.
          </p>
          <button type="submit" className="button">
            {`Send ${noun}`}
          </button>
          <div className="form-progress" aria-live="polite">
            <Region name="progress" />
          </div>
        </div>
      </form>
    </Slot>
  );
}
