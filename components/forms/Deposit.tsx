'use client';

import { useEffect, type ReactElement } from 'react';
import { DEPOSIT_ID } from '@/lib/forms/payment';
import type { Contact, Payment } from '@/lib/forms/settings';
import { attachDeposit } from './behaviour/deposit';
import { DepositMarkup } from './markup/DepositMarkup';
import { PhoneLink } from './markup/notices';
import './forms.css';

interface Props {
  payment: Payment;
  contact: Contact;
}

/** Stripe may set cookies, so nothing is fetched from it until the visitor asks to pay. */
export function Deposit({ payment, contact }: Props): ReactElement {
  useEffect(() => attachDeposit(payment), [payment]);
  return (
    <div id={DEPOSIT_ID} className="form-panel form-deposit" data-stripe={payment.buyButton && ''}>
      <DepositMarkup payment={payment} />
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
