import type { ReactElement } from 'react';
import { paymentHref, readReference } from '@/lib/forms/payment';
import type { Payment } from '@/lib/forms/settings';
import { tidyLine } from '@/lib/forms/tidy';
import { MISTYPED, REFERENCE_ID } from '../markup/DepositMarkup';
import { draw, drawError, isFirstToAttach } from './draw';

const STRIPE_SCRIPT = 'https://js.stripe.com/v3/buy-button.js';
const BUY_BUTTON = 'stripe-buy-button';
export const STRIPE_TIMEOUT_MS = 20_000;

/** Fetches Stripe's script, and says whether its button can now be shown. */
function loadStripe(): Promise<boolean> {
  const isReady = (): boolean => Boolean(customElements.get(BUY_BUTTON));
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
    void customElements.whenDefined(BUY_BUTTON).then(finish);
    script.onerror = finish;
    script.src = STRIPE_SCRIPT;
    document.head.append(script);
  });
}

const PROGRESS = {
  loading: 'Loading the card payment. Please wait.',
  ready: 'Use the button below to pay.',
  failed: 'The card payment did not load. You have not been charged.',
};

interface Props {
  state: keyof typeof PROGRESS;
  payment: Payment;
  reference: string;
}

function Checkout({ state, payment: { buyButton, link }, reference }: Props): ReactElement {
  // TypeScript knows no custom elements.
  const BuyButton = BUY_BUTTON as 'div';
  return (
    <div className="form-buy" data-state={state}>
      <p role="status" tabIndex={-1}>
        {PROGRESS[state]}
      </p>
      {state === 'ready' && (
        <BuyButton
          buy-button-id={buyButton!.id}
          publishable-key={buyButton!.publishableKey}
          client-reference-id={reference || undefined}
        />
      )}
      {link && (
        <a
          className={state === 'failed' ? 'button' : undefined}
          href={paymentHref(link, reference)}
        >
          Pay on Stripe’s website
        </a>
      )}
      {state === 'failed' && (
        <button type="submit" className="button button-quiet">
          Try again
        </button>
      )}
    </div>
  );
}

function referenceBox(): HTMLInputElement | null {
  return document.getElementById(REFERENCE_ID) as HTMLInputElement | null;
}

/** Fills in the reference, if this page takes deposits. */
export function offerReference(reference: string): void {
  const box = referenceBox();
  if (!box) return;
  box.value = reference;
  box.dispatchEvent(new Event('input'));
}

/** Tidies the reference, then shows the buy button, or goes to the payment link if there is none. */
export function attachDeposit(payment: Payment): void {
  const box = referenceBox();
  const form = box?.form;
  if (!form || !isFirstToAttach(form)) return;
  const payButton = form.querySelector('button')!;
  const isMistyped = (): boolean => Boolean(tidyLine(box.value)) && !readReference(box.value);
  form.noValidate = true;
  box.value ||= readReference(new URLSearchParams(location.search).get('reference') ?? '') ?? '';

  box.addEventListener('input', () => {
    if (!isMistyped()) drawError(box);
    // A buy button keeps the reference that it was made with.
    draw(form, 'payment');
    payButton.hidden = false;
  });

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (isMistyped()) {
      drawError(box, MISTYPED);
      return box.focus();
    }
    const reference = (box.value = readReference(box.value) ?? '');
    if (!payment.buyButton) return location.assign(paymentHref(payment.link!, reference));

    function show(state: Props['state']): HTMLElement {
      const region = draw(form!, 'payment', <Checkout {...{ state, payment, reference }} />);
      // The button that was pressed has gone, and the focus would go with it.
      const status = region.querySelector('p')!;
      status.focus();
      return status;
    }
    payButton.hidden = true;
    const waiting = show('loading');
    const ready = await loadStripe();
    if (waiting.isConnected) show(ready ? 'ready' : 'failed');
  });
}
