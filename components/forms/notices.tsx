import type { MouseEvent, ReactElement } from 'react';
import { fieldId, fieldsOf } from '@/lib/forms/definitions';
import { readyWrittenEmail, type Failure } from '@/lib/forms/failure';
import type { Contact, FormName, FormSettings } from '@/lib/forms/settings';
import type { FormWords } from '@/lib/forms/translation';
import type { Answers, Errors } from '@/lib/forms/validate';
import { translateErrors, wordsFor } from '@/lib/forms/words';
import { Announcement } from './Announcement';
import { goTo } from './focus';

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

/** The messages are in the order of the questions, and each is a link to its own. */
function FieldLinks({ form, messages }: { form: FormName; messages: Errors }): ReactElement {
  const names = fieldsOf(form).flatMap(({ name }) =>
    name === 'coursename' ? [name, 'class'] : name,
  );
  function follow(event: MouseEvent, name: string): void {
    event.preventDefault();
    goTo(document.getElementById(fieldId(form, name))!);
  }
  return (
    <ul className="form-summary">
      {names
        .filter((name) => messages[name])
        .map((name) => (
          <li key={name}>
            <a href={`#${fieldId(form, name)}`} onClick={(event) => follow(event, name)}>
              {messages[name]}
            </a>
          </li>
        ))}
    </ul>
  );
}

/** Nothing is known to be wrong, so it is not red. */
const CALM = 'form-notice form-notice-calm';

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

interface Props {
  setback: Setback;
  takesFocus: boolean;
  form: FormName;
  answers: Answers;
  settings: FormSettings;
}

export function SetbackNotice(props: Props): ReactElement | null {
  const { form, answers, settings, takesFocus } = props;
  const { errors = {}, doubts = {}, failure } = props.setback;
  const { contact, translation } = settings;
  const words = wordsFor(form, translation);
  if (Object.keys(errors).length > 0) {
    return (
      <Announcement className="form-notice" heading={words.problem_heading} takesFocus={takesFocus}>
        <FieldLinks form={form} messages={translateErrors(errors, answers, translation)} />
      </Announcement>
    );
  }
  if (Object.keys(doubts).length > 0) {
    return (
      <Announcement className={CALM} heading={words.check_heading} takesFocus={takesFocus}>
        <FieldLinks
          form={form}
          messages={translation ? { phone: translation.words.phone_unusual } : doubts}
        />
        {/* The date is a question still to be answered, so there is nothing to send as it is. */}
        {!doubts.class && (
          <>
            <p>{words.check_advice}</p>
            <button type="submit" className="button">
              {words.send_anyway}
            </button>
          </>
        )}
      </Announcement>
    );
  }
  if (!failure) return null;
  const unknown = failure === 'unknown';
  return (
    <Announcement
      heading={unknown ? words.not_sure_heading : words.not_sent_heading}
      className={unknown ? CALM : 'form-notice'}
      takesFocus={takesFocus}
    >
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
    </Announcement>
  );
}
