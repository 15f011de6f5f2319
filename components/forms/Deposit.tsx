'use client';

import { useLayoutEffect, useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { DEPOSIT_ID, EXAMPLE_REFERENCE, paymentHref, readReference } from '@/lib/forms/payment';
import type { Contact, Payment } from '@/lib/forms/settings';
import { tidyLine } from '@/lib/forms/tidy';
import { Checkout } from './Checkout';
import { PhoneLink } from './notices';
import { useOfferedReference } from './offered-reference';
import { Question } from './Question';

const MISTYPED = `Enter a reference like ${EXAMPLE_REFERENCE}`;

export interface DepositProps {
  payment: Payment;
  contact: Contact;
  /** The server sets this from the address. */
  reference?: string;
}

function isMistyped(typed: string): boolean {
  return Boolean(tidyLine(typed)) && !readReference(typed);
}

/** A form drops the query of its `action`, so the link's own settings become hidden fields. */
function linkSettings(link: string | undefined): [string, string][] {
  const query = link ? [...new URL(link).searchParams] : [];
  return query.filter(([name]) => name !== 'client_reference_id');
}

/**
 * Stripe may set cookies, so nothing is fetched from it until the visitor asks to pay. With no
 * script, the browser checks the reference and takes it to the payment link.
 */
export function Deposit({ payment, contact, reference = '' }: DepositProps): ReactElement {
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(reference);
  const [step, setStep] = useState<'native' | 'typing' | 'mistyped' | 'paying'>('native');

  const offered = useOfferedReference();
  const [lastOffered, setLastOffered] = useState<string>();
  if (offered !== lastOffered) {
    setLastOffered(offered);
    setTyped(offered ?? '');
    setStep('typing');
  }

  // The visitor may have typed, or pressed the button, before React arrived.
  useLayoutEffect(() => {
    const linked = readReference(new URLSearchParams(location.search).get('reference') ?? '');
    const value = box.current!.value || (linked ?? '');
    const wasPressed = Boolean(box.current!.closest('[data-pressed]'));
    setTyped(wasPressed ? (readReference(value) ?? value) : value);
    setStep(wasPressed ? (isMistyped(value) ? 'mistyped' : 'paying') : 'typing');
  }, []);

  function change(value: string): void {
    setTyped(value);
    // A buy button keeps the reference that it was made with, so it must be asked for again.
    if (step === 'paying' || !isMistyped(value)) setStep('typing');
  }

  function pay(event: SubmitEvent): void {
    event.preventDefault();
    if (isMistyped(typed)) {
      setStep('mistyped');
      return box.current!.focus();
    }
    const tidied = readReference(typed) ?? '';
    setTyped(tidied);
    if (payment.buyButton) setStep('paying');
    else location.assign(paymentHref(payment.link!, tidied));
  }

  return (
    <div id={DEPOSIT_ID} className="form-panel form-deposit" data-stripe={payment.buyButton && ''}>
      <form
        action={payment.link}
        className={payment.link ? undefined : 'needs-script'}
        noValidate={step !== 'native'}
        onSubmit={pay}
      >
        {linkSettings(payment.link).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <Question
          id="deposit-reference"
          label="Your reference"
          optional
          hint={`We gave you this when you applied. It looks like ${EXAMPLE_REFERENCE}. It helps us match your payment to you.`}
          error={step === 'mistyped' ? MISTYPED : undefined}
        >
          {(wiring) => (
            <input
              {...wiring}
              ref={box}
              type="text"
              name="client_reference_id"
              value={typed}
              onChange={(event) => change(event.currentTarget.value)}
              // Stripe drops a reference that has a space or a full stop, and says nothing.
              pattern="[AaEe]-?[0-9]{4}-?[0-9]{4}"
              title={MISTYPED}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
              dir="ltr"
              data-width="medium"
            />
          )}
        </Question>
        {step === 'paying' ? (
          <Checkout payment={payment} reference={typed} />
        ) : (
          <button type="submit" className="button">
            Pay deposit by card
          </button>
        )}
      </form>
      {!payment.link && (
        <noscript>
          <p>Paying by card here needs JavaScript, which is off in your browser.</p>
        </noscript>
      )}
      <p className="form-hint">
        Stripe, a card payment company, takes the payment. It may set cookies once you choose to
        pay.
      </p>
      <p>
        Need help, or cannot pay by card? Phone us on <PhoneLink contact={contact} />.
      </p>
    </div>
  );
}
