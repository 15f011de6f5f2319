import type { ReactElement } from 'react';
import { EXAMPLE_REFERENCE } from '@/lib/forms/payment';
import type { Payment } from '@/lib/forms/settings';
import { Question } from './Question';
import { Region, Slot } from './slots';

export const REFERENCE_ID = 'deposit-reference';
export const MISTYPED = `Enter a reference like ${EXAMPLE_REFERENCE}`;

interface Props {
  payment: Payment;
  reference?: string;
}

/** With no script, the browser checks the reference and takes it to the payment link. */
export function DepositMarkup({ payment: { link }, reference }: Props): ReactElement {
  // A form drops the query of its `action`.
  const query = link
    ? [...new URL(link).searchParams].filter(([name]) => name !== 'client_reference_id')
    : [];
  return (
    <Slot name="deposit">
      <form action={link} className={link ? undefined : 'needs-script'}>
        {query.map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <Question
          id={REFERENCE_ID}
          label="Your reference"
          optional
          hint={`We gave you this when you applied. It looks like ${EXAMPLE_REFERENCE}. It helps us match your payment to you.`}
        >
          {(wiring) => (
            <input
              {...wiring}
              type="text"
              name="client_reference_id"
              defaultValue={reference}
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
        <button type="submit" className="button">
          Pay deposit by card
        </button>
        <Region name="payment" />
      </form>
    </Slot>
  );
}
