'use client';

import type { ReactElement } from 'react';
import { DEPOSIT_ID } from '@/lib/forms/payment';
import type { Contact, Payment } from '@/lib/forms/settings';
import { DepositSteps } from './DepositSteps';
import { PhoneLink } from './markup/notices';
import { useKnownReference } from './useKnownReference';
import './forms.css';

interface Props {
  payment: Payment;
  contact: Contact;
}

/** Stripe may set cookies, so nothing is fetched from it until the visitor asks to pay. */
export function Deposit({ payment, contact }: Props): ReactElement {
  const known = useKnownReference();
  return (
    <div
      id={DEPOSIT_ID}
      className="form-panel form-deposit"
      data-needs-runtime
      data-stripe={payment.buyButton && ''}
    >
      {/* The key starts the steps again when a new reference arrives. */}
      <DepositSteps key={known ?? ''} payment={payment} known={known} />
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
