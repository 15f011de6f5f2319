import Stripe from 'stripe';

export const STRIPE_WEBHOOK_SECRET = 'whsec_only_for_tests';

/** Tells the server of a paid checkout, signed as Stripe signs it. Gives the status. */
export async function postCheckout(url: string, session = {}, event = {}, signing = {}) {
  const payload = JSON.stringify({
    id: 'evt_1',
    object: 'event',
    type: 'checkout.session.completed',
    livemode: true,
    data: {
      object: {
        id: 'cs_1',
        mode: 'payment',
        payment_status: 'paid',
        amount_total: 2000,
        currency: 'gbp',
        customer_details: { name: 'Pat Payer', email: 'pat@example.org' },
        ...session,
      },
    },
    ...event,
  });
  const signature = Stripe.webhooks.generateTestHeaderString({
    payload,
    secret: STRIPE_WEBHOOK_SECRET,
    ...signing,
  });
  const response = await fetch(`${url}/stripe/webhook`, {
    method: 'POST',
    headers: { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': signature },
    body: payload,
  });
  return response.status;
}
