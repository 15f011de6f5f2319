import { createElement, useEffect, useRef, useState, type ReactElement } from 'react';

const STRIPE_SCRIPT = 'https://js.stripe.com/v3/buy-button.js';
export const STRIPE_TIMEOUT_MS = 20_000;

function isReady(): boolean {
  return Boolean(customElements.get('stripe-buy-button'));
}

/** Fetches Stripe's script, and says whether its button can now be shown. */
function loadStripe(): Promise<boolean> {
  if (isReady()) return Promise.resolve(true);
  return new Promise((resolve) => {
    const script = document.createElement('script');
    const timer = setTimeout(finish, STRIPE_TIMEOUT_MS);
    function finish(): void {
      clearTimeout(timer);
      if (!isReady()) script.remove();
      resolve(isReady());
    }
    // Not the script's load event: a blocker may answer with an empty file.
    void customElements.whenDefined('stripe-buy-button').then(finish);
    script.onerror = finish;
    script.src = STRIPE_SCRIPT;
    document.head.append(script);
  });
}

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
