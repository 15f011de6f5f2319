import { useRef, useState, type SyntheticEvent } from 'react';
import { HONEYPOT } from '@/lib/forms/definitions';
import { send, type Outcome } from '@/lib/forms/send';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import { validate, type Answers } from '@/lib/forms/validate';
import { shareReference } from './useKnownReference';

interface Submission {
  /** A new object after every attempt, even one that ends the same way. */
  outcome: Outcome;
  /** Held only after a failure, for the ready-written email. */
  answers?: Answers;
  sending: boolean;
  submit: (event: SyntheticEvent) => Promise<void>;
  refreshAnswers: (event: SyntheticEvent) => void;
}

function entriesOf(event: SyntheticEvent): Record<string, unknown> {
  const element = event.currentTarget.querySelector('form');
  return element ? Object.fromEntries(new FormData(element)) : {};
}

/** Checks and sends a form. Its handlers go on an element that holds the form. */
export function useSubmission(form: FormName, settings: FormSettings): Submission {
  const [outcome, setOutcome] = useState<Outcome>({});
  const [answers, setAnswers] = useState<Answers>();
  const [sending, setSending] = useState(false);
  const inFlight = useRef(false);

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (inFlight.current) return;
    const entries = entriesOf(event);
    const checked = validate(form, entries, settings.options);
    if (Object.keys(checked.errors).length > 0) return setOutcome({ errors: checked.errors });

    inFlight.current = true;
    setSending(true);
    // On a slow signal, errors that have been mended would otherwise stay for many seconds.
    if (outcome.errors) setOutcome({});
    const caught: Answers = entries[HONEYPOT] ? { [HONEYPOT]: String(entries[HONEYPOT]) } : {};
    const result = await send(form, { ...checked.answers, ...caught }, settings.receiverUrl);
    inFlight.current = false;
    setSending(false);
    setAnswers(result.failure && checked.answers);
    setOutcome(result);
    if (form === 'application' && result.reference) shareReference(result.reference);
  }

  function refreshAnswers(event: SyntheticEvent): void {
    if (outcome.failure) setAnswers(validate(form, entriesOf(event), settings.options).answers);
  }

  return { outcome, answers, sending, submit, refreshAnswers };
}
