import type { ReactElement } from 'react';
import { FORMS } from '@/lib/forms/definitions';
import { readyWrittenEmail, type Failure } from '@/lib/forms/failure';
import type { Contact, FormName } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';
import { Notice } from './Notice';
import { PhoneLink } from './PhoneLink';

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
