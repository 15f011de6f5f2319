import type { ReactElement, ReactNode } from 'react';
import { fieldId, fieldsOf, FORMS } from '@/lib/forms/definitions';
import { readyWrittenEmail, type Failure } from '@/lib/forms/failure';
import type { Contact, FormName } from '@/lib/forms/settings';
import type { Answers, Errors } from '@/lib/forms/validate';

/** Left to right and untranslated, or a right-to-left translation reverses its groups of digits. */
export function PhoneLink({ contact }: { contact: Contact }): ReactElement {
  return (
    <a className="form-phone" href={contact.phoneHref} dir="ltr" translate="no">
      {contact.phone}
    </a>
  );
}

/** A problem that must be read first. `autoFocus` moves to it on a page that has no script. */
function Notice({ heading, children }: { heading: string; children: ReactNode }): ReactElement {
  return (
    <div className="form-notice" data-notice tabIndex={-1} autoFocus>
      {/* Inside what takes the focus, since some screen readers drop an alert that takes it. */}
      <div role="alert">
        <h3>{heading}</h3>
        {children}
      </div>
    </div>
  );
}

/** Every error, in the order of the questions, each a link to its field. */
export function ErrorSummary({
  form,
  errors,
}: {
  form: FormName;
  errors: Errors;
}): ReactElement | null {
  const wrong = fieldsOf(form).filter(({ name }) => errors[name]);
  if (wrong.length === 0) return null;
  return (
    <Notice heading="There is a problem">
      <ul className="form-summary">
        {wrong.map(({ name }) => (
          <li key={name}>
            <a href={`#${fieldId(form, name)}`}>{errors[name]}</a>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

const REASONS: Record<Failure, string> = {
  'no-reply': 'We could not connect. Check your signal or Wi-Fi.',
  'too-many': 'Too many forms have come from your internet connection. Wait ten minutes.',
  'too-large': 'It was too long. Please make it shorter.',
  'not-stored': 'Something went wrong on our side. It is not your fault.',
};

interface Props {
  form: FormName;
  failure: Failure;
  answers: Answers;
  contact: Contact;
  sending: boolean;
}

export function FailureNotice({ form, failure, answers, contact, sending }: Props): ReactElement {
  // The receiver does not read a post that is too large, so it has no answers to give back.
  const kept = Object.values(answers).some(Boolean);
  return (
    <Notice heading={`We could not send your ${FORMS[form].noun}`}>
      <p>{REASONS[failure]}</p>
      {kept && <p>Your answers are still in the form below.</p>}
      <button type="submit" className="button" aria-disabled={sending || undefined}>
        {sending ? 'Sending…' : 'Try again'}
      </button>
      <p>
        Or phone us on <PhoneLink contact={contact} />.
      </p>
      <p>
        You can also{' '}
        <a href={readyWrittenEmail(form, answers, contact.email)}>send your answers by email</a> to{' '}
        <span translate="no">{contact.email}</span>.
      </p>
    </Notice>
  );
}
