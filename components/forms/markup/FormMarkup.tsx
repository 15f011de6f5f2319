import { Fragment, type ReactElement } from 'react';
import { CHECKED, FORMS, HONEYPOT, SUBMISSION_ID } from '@/lib/forms/definitions';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';
import { actionOf, translateErrors, translateField, wordsFor } from '@/lib/forms/words';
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

function OtherWays({ settings: { contact, callbackHref } }: Pick<Props, 'settings'>): ReactElement {
  return (
    <p className="form-aside">
      No email address, or need help with this form? Phone us on <PhoneLink contact={contact} />
      {callbackHref && (
        <>
          , or <a href={callbackHref}>ask us to call you back</a>
        </>
      )}
      .
    </p>
  );
}

function PrivacyLine({ translated }: { translated?: string }): ReactElement {
  const link = <a href={pageHref('privacy-notice')}>{translated ?? 'privacy notice'}</a>;
  return translated ? <p>{link}</p> : <p>Our {link} says how we use your answers.</p>;
}

/** A form that works with no script. It uses no hooks, so that the receiver can render it too. */
export function FormMarkup({ form, settings, answers = {}, ...setback }: Props): ReactElement {
  const { groups } = FORMS[form];
  const { options, translation } = settings;
  const words = wordsFor(form, translation);
  const errors = translateErrors(setback.errors, answers, translation);
  const shown: Answers = { language: translation?.own_name ?? '', ...answers };
  // A few questions need no heading.
  const Group = groups.length > 1 ? 'fieldset' : 'div';
  return (
    <Slot name="form">
      {/* noValidate: the browser's own messages vanish, and name only one problem at a time. */}
      <form
        data-form={form}
        className="form-panel"
        method="post"
        action={actionOf(form, settings)}
        noValidate
      >
        <Region name="notice">
          {Object.values(setback).some(Boolean) && (
            <SetbackNotice {...{ form, answers, settings, ...setback }} />
          )}
        </Region>
        <Region name="kept" />
        {form !== 'callback' && <OtherWays settings={settings} />}
        {groups.map(({ legend, fields }) => (
          <Group key={legend} className="form-group">
            {Group === 'fieldset' && <legend>{legend}</legend>}
            {fields.map((field) => (
              <Fragment key={field.name}>
                <FormField
                  form={form}
                  field={translateField(field, translation)}
                  options={options}
                  answer={shown[field.name]}
                  error={errors[field.name]}
                  words={words}
                />
                {field.name === 'coursename' && (
                  <ClassQuestion settings={settings} answers={answers} />
                )}
              </Fragment>
            ))}
          </Group>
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
          <PrivacyLine translated={translation?.words.privacy_link} />
          <button type="submit" className="button">
            {words.send_button}
          </button>
          <div className="form-progress" aria-live="polite">
            <Region name="progress" />
          </div>
        </div>
      </form>
    </Slot>
  );
}
