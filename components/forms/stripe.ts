const STRIPE_SCRIPT = 'https://js.stripe.com/v3/buy-button.js';
export const BUY_BUTTON = 'stripe-buy-button';
export const STRIPE_TIMEOUT_MS = 20_000;

/** Fetches Stripe's script, and says whether its button can now be shown. */
export function loadStripe(): Promise<boolean> {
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
