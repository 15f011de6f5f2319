import { useEffect, useRef, useState, type ReactElement } from 'react';
import { paymentHref } from '@/lib/forms/payment';
import type { Payment } from '@/lib/forms/settings';
import { BUY_BUTTON, loadStripe } from './stripe';

const PROGRESS = {
  loading: 'Loading the card payment. Please wait.',
  ready: 'Use the button below to pay.',
  failed: 'The card payment did not load. You have not been charged.',
};

// TypeScript knows no custom elements.
const BuyButton = BUY_BUTTON as 'div';

/** Fetches Stripe's buy button, and shows it. */
export function Checkout({
  payment: { buyButton, link },
  reference,
}: {
  payment: Payment;
  reference: string;
}): ReactElement {
  const [progress, setProgress] = useState<keyof typeof PROGRESS>('loading');
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // The button that was pressed has gone, and the focus would go with it.
    status.current!.focus();
    if (progress === 'loading')
      void loadStripe().then((isReady) => setProgress(isReady ? 'ready' : 'failed'));
  }, [progress]);

  return (
    <div className="form-buy" data-state={progress}>
      <p key={progress} ref={status} role="status" tabIndex={-1}>
        {PROGRESS[progress]}
      </p>
      {progress === 'ready' && (
        <BuyButton
          buy-button-id={buyButton!.id}
          publishable-key={buyButton!.publishableKey}
          client-reference-id={reference || undefined}
        />
      )}
      {link && (
        <a
          className={progress === 'failed' ? 'button' : undefined}
          href={paymentHref(link, reference)}
        >
          Pay on Stripe’s website
        </a>
      )}
      {progress === 'failed' && (
        <button
          type="button"
          className="button button-quiet"
          onClick={() => setProgress('loading')}
        >
          Try again
        </button>
      )}
    </div>
  );
}
