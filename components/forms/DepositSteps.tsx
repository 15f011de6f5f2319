import { useRef, useState, type ReactElement, type SyntheticEvent } from 'react';
import { paymentHref, tidyReference } from '@/lib/forms/payment';
import type { Payment } from '@/lib/forms/settings';
import { BuyButton } from './BuyButton';
import { Question } from './markup/Question';

interface Props {
  payment: Payment;
  /** Undefined until React is running. */
  known: string | undefined;
}

const HINT = 'We gave you this when you applied. It helps us match your payment to you.';
const MISTYPED = 'Enter your reference using only letters, numbers and hyphens';

/** Asks for the reference, then offers the buy button, or the payment link in its place. */
export function DepositSteps({ payment: { buyButton, link }, known }: Props): ReactElement {
  const [typed, setTyped] = useState(known ?? '');
  const [asked, setAsked] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const anchor = useRef<HTMLAnchorElement>(null);
  const running = known !== undefined;
  const reference = tidyReference(typed);
  const href = link && paymentHref(link, reference ?? '');

  function askToPay(event: SyntheticEvent): void {
    setAsked(true);
    if (reference !== null) return;
    event.preventDefault();
    input.current?.focus();
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (anchor.current) anchor.current.click();
    else askToPay(event);
  }

  function action(): ReactElement {
    if (buyButton && asked && reference !== null) {
      return <BuyButton {...buyButton} reference={reference} fallbackHref={href} />;
    }
    if (href && !(buyButton && running)) {
      return (
        <a ref={anchor} className="button" href={href} onClick={askToPay}>
          Pay deposit by card
        </a>
      );
    }
    return (
      <button type="submit" className="button form-scripted" disabled={!running}>
        Pay deposit by card
      </button>
    );
  }

  return (
    <form onSubmit={submit}>
      <div className="form-scripted">
        <Question
          id="deposit-reference"
          label="Your reference"
          optional
          hint={HINT}
          error={asked && reference === null ? MISTYPED : undefined}
        >
          {(wiring) => (
            <input
              {...wiring}
              ref={input}
              type="text"
              value={typed}
              onChange={({ target }) => {
                setTyped(target.value);
                setAsked(false);
              }}
              disabled={!running}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
              data-width="medium"
            />
          )}
        </Question>
      </div>
      {action()}
      {!link && (
        <noscript>
          <p>Paying by card here needs JavaScript, which is off in your browser.</p>
        </noscript>
      )}
    </form>
  );
}
