import type { ReactElement, ReactNode } from 'react';
import { fieldId, fieldsOf } from '@/lib/forms/definitions';
import { readyWrittenEmail, type Failure } from '@/lib/forms/failure';
import type { Contact, FormName, FormSettings } from '@/lib/forms/settings';
import type { FormWords } from '@/lib/forms/translation';
import type { Answers, Errors } from '@/lib/forms/validate';
import { translateErrors, wordsFor } from '@/lib/forms/words';

/** Left to right and untranslated, or a right-to-left translation reverses its groups of digits. */
export function PhoneLink({ contact }: { contact: Contact }): ReactElement {
  return (
    <a className="form-phone" href={contact.phoneHref} dir="ltr" translate="no">
      {contact.phone}
    </a>
  );
}

/** A sentence that ends in our number. Not every language would put a full stop after it. */
export function PhoneLine({
  words,
  settings,
}: {
  words: string;
  settings: FormSettings;
}): ReactElement {
  return (
    <p>
      {words} <PhoneLink contact={settings.contact} />
      {!settings.translation && '.'}
    </p>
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

const REASONS: Record<Failure, keyof FormWords> = {
  offline: 'no_signal',
  unknown: 'no_reply',
  'too-many': 'too_many',
  'too-large': 'too_long',
  'not-stored': 'our_fault',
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
  settings: FormSettings;
}

export function SetbackNotice(props: Props): ReactElement | null {
  const { form, errors = {}, doubts = {}, failure, answers, settings } = props;
  const { contact, translation } = settings;
  const words = wordsFor(form, translation);
  if (Object.keys(errors).length > 0) {
    return (
      <Notice heading={words.problem_heading}>
        <FieldLinks form={form} messages={translateErrors(errors, answers, translation)} />
      </Notice>
    );
  }
  if (Object.keys(doubts).length > 0) {
    return (
      <Notice heading={words.check_heading} calm>
        <FieldLinks
          form={form}
          messages={translation ? { phone: translation.words.phone_unusual } : doubts}
        />
        <p>{words.check_advice}</p>
        <button type="submit" className="button">
          {words.send_anyway}
        </button>
      </Notice>
    );
  }
  if (!failure) return null;
  const unknown = failure === 'unknown';
  return (
    <Notice heading={unknown ? words.not_sure_heading : words.not_sent_heading} calm={unknown}>
      <p>{words[REASONS[failure]]}</p>
      {/* The receiver may have had no answers to give back. */}
      {fieldsOf(form).some(({ name }) => answers[name]) && <p>{words.answers_below}</p>}
      <button type="submit" className="button">
        {words.try_again}
      </button>
      <PhoneLine words={words.or_phone} settings={settings} />
      {form !== 'callback' && (
        <p>
          You can also{' '}
          <a href={readyWrittenEmail(form, answers, contact.email)}>send your answers by email</a>{' '}
          to <span translate="no">{contact.email}</span>.
        </p>
      )}
    </Notice>
  );
}
