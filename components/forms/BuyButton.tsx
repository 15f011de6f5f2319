import { createElement, useEffect, useRef, useState, type ReactElement } from 'react';
import { loadStripe } from './loadStripe';

interface Props {
  id: string;
  publishableKey: string;
  reference: string;
  fallbackHref?: string;
}

const PROGRESS = {
  loading: 'Loading the card payment. Please wait.',
  ready: 'Use the button below to pay.',
  failed: 'The card payment did not load. You have not been charged.',
};

/** Stripe's buy button. Showing this is what fetches Stripe's script. */
export function BuyButton({ id, publishableKey, reference, fallbackHref }: Props): ReactElement {
  const [state, setState] = useState<keyof typeof PROGRESS>('loading');
  const progress = useRef<HTMLParagraphElement>(null);

  useEffect(() => {
    if (state !== 'loading') return;
    // The button that was pressed has gone, and the focus would go with it.
    progress.current?.focus();
    void loadStripe().then((ready) => setState(ready ? 'ready' : 'failed'));
  }, [state]);

  return (
    <div className="form-buy" data-state={state}>
      <p ref={progress} role="status" tabIndex={-1}>
        {PROGRESS[state]}
      </p>
      {state === 'ready' &&
        createElement('stripe-buy-button', {
          'buy-button-id': id,
          'publishable-key': publishableKey,
          'client-reference-id': reference || undefined,
        })}
      {fallbackHref && (
        <a className={state === 'failed' ? 'button' : undefined} href={fallbackHref}>
          Pay on Stripe’s website
        </a>
      )}
      {state === 'failed' && (
        <button type="button" className="button button-quiet" onClick={() => setState('loading')}>
          Try again
        </button>
      )}
    </div>
  );
}
