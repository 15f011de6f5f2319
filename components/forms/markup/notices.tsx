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

interface NoticeProps {
  heading: string;
  /** Nothing is known to be wrong, so it is not red. */
  calm?: boolean;
  children: ReactNode;
}

/** Something that must be read first. `autoFocus` moves to it on a page that has no script. */
function Notice({ heading, calm, children }: NoticeProps): ReactElement {
  return (
    <div
      className={calm ? 'form-notice form-notice-calm' : 'form-notice'}
      data-notice
      tabIndex={-1}
      autoFocus
    >
      {/* Inside what takes the focus, since some screen readers drop an alert that takes it. */}
      <div role="alert">
        <h3>{heading}</h3>
        {children}
      </div>
    </div>
  );
}

/** In the order of the questions, each a link to its field. */
function FieldLinks({ form, messages }: { form: FormName; messages: Errors }): ReactElement {
  return (
    <ul className="form-summary">
      {fieldsOf(form)
        .filter(({ name }) => messages[name])
        .map(({ name }) => (
          <li key={name}>
            <a href={`#${fieldId(form, name)}`}>{messages[name]}</a>
          </li>
        ))}
    </ul>
  );
}

const REASONS: Record<Failure, string> = {
  offline: 'You are not connected. Check your signal or Wi-Fi.',
  unknown:
    'We did not get a reply. Check your signal or Wi-Fi. It is safe to try again: we will keep only one copy.',
  'too-many': 'Too many forms have come from your internet connection. Wait ten minutes.',
  'too-large': 'It was too long. Please make it shorter.',
  'not-stored': 'Something went wrong on our side. It is not your fault.',
};

/** Why a form has not been accepted. At most one is set. */
export interface Setback {
  errors?: Errors;
  doubts?: Errors;
  failure?: Failure;
}

interface Props extends Setback {
  form: FormName;
  answers: Answers;
  contact: Contact;
}

export function SetbackNotice(props: Props): ReactElement | null {
  const { form, errors = {}, doubts = {}, failure, answers, contact } = props;
  const { noun } = FORMS[form];
  if (Object.keys(errors).length > 0) {
    return (
      <Notice heading="There is a problem">
        <FieldLinks form={form} messages={errors} />
      </Notice>
    );
  }
  if (Object.keys(doubts).length > 0) {
    return (
      <Notice heading="Please check before you send" calm>
        <FieldLinks form={form} messages={doubts} />
        <p>{`We have not sent your ${noun} yet. If what you typed is right, send it as it is.`}</p>
        <button type="submit" className="button">
          Send it as it is
        </button>
      </Notice>
    );
  }
  if (!failure) return null;
  const unknown = failure === 'unknown';
  return (
    <Notice
      heading={
        unknown ? `We do not know if your ${noun} reached us` : `We could not send your ${noun}`
      }
      calm={unknown}
    >
      <p>{REASONS[failure]}</p>
      {/* The receiver may have had no answers to give back. */}
      {fieldsOf(form).some(({ name }) => answers[name]) && (
        <p>Your answers are still in the form below.</p>
      )}
      <button type="submit" className="button">
        Try again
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
