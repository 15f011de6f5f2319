import type { FastifyInstance } from 'fastify';
import type Stripe from 'stripe';
import { tidyLine } from '@/lib/forms/tidy';
import { receiveCardPayment } from '../enrolment/steps';
import type { Settings } from '../settings';
import type { NewPayment } from '../store/payments';
import type { Store } from '../store/store';
import { errorCode, type Log } from '../support/reporting';

interface Options {
  settings: Settings;
  log: Log;
  write: (change: (store: Store) => void) => Promise<void>;
}

/** This kind names the event, but has nothing of the checkout in it. */
interface ThinEvent {
  object: 'v2.core.event';
}

const THIN =
  'This is a "thin" event, which does not say who paid. Make the webhook again with the "Snapshot" payload style.';

/** Undefined unless Stripe signed it in the last five minutes. */
async function signedEvent(
  body: unknown,
  signature: unknown,
  secret: string,
): Promise<Stripe.Event | ThinEvent | undefined> {
  if (!Buffer.isBuffer(body) || typeof signature !== 'string') return undefined;
  // It takes about 20 MB, which a site with no card payments need never spend.
  const { webhooks } = (await import('stripe')).default;
  try {
    // `constructEvent` would throw on a thin event, as if its signature were wrong.
    webhooks.signature!.verifyHeader(body, signature, secret, webhooks.DEFAULT_TOLERANCE);
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

/** The checkout that this event says is paid for, or why it does not count. */
function paidSession(event: Stripe.Event): Stripe.Checkout.Session | string {
  // The first may come unpaid, with the second later or, out of order, before it.
  if (
    event.type !== 'checkout.session.completed' &&
    event.type !== 'checkout.session.async_payment_succeeded'
  ) {
    return 'not about a payment';
  }
  const session = event.data.object;
  if (!event.livemode || session.livemode === false) return 'test mode';
  if (session.payment_status !== 'paid') return 'not paid';
  const isGift = session.submit_type === 'donate' || session.mode === 'subscription';
  return isGift && !session.client_reference_id ? 'a donation' : session;
}

function paymentIn(session: Stripe.Checkout.Session): NewPayment {
  const { amount_total, currency, customer_details, client_reference_id, payment_intent } = session;
  const text = (given: unknown): string | null =>
    (typeof given === 'string' && tidyLine(given)) || null;
  return {
    method: 'card',
    pence: amount_total ?? 0,
    currency: (currency ?? 'gbp').toUpperCase(),
    payer: text(customer_details?.name),
    email: text(customer_details?.email),
    quoted: text(client_reference_id),
    stripeId: text(payment_intent),
  };
}

/** A Fastify plugin. Stripe tries again for three days unless it is answered with a 200. */
export async function stripeWebhook(
  app: FastifyInstance,
  { settings, log, write }: Options,
): Promise<void> {
  const secret = settings.stripeWebhookSecret;
  // The signature is of the exact bytes.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) =>
    done(null, bytes),
  );

  for (const path of ['/stripe/webhook', '/stripe/webhook/']) {
    app.post(path, async ({ body, headers }, reply) => {
      reply.header('cache-control', 'no-store');
      if (!secret) return reply.code(503).send({ error: 'STRIPE_WEBHOOK_SECRET is not set.' });
      const event = await signedEvent(body, headers['stripe-signature'], secret);
      if (!event) {
        const error =
          "The signature is wrong or too old. Check STRIPE_WEBHOOK_SECRET and the server's clock.";
        return reply.code(400).send({ error });
      }
      try {
        if (event.object === 'v2.core.event') {
          await write(({ facts }) => facts.set('thin-event-at', Date.now()));
          return reply.code(400).send({ error: THIN });
        }
        await write(({ facts }) => facts.clear('thin-event-at', facts.get('thin-event-at') ?? 0));
        const session = paidSession(event);
        if (typeof session === 'string') return { ignored: session };
        await write((store) => receiveCardPayment(store, session.id, paymentIn(session)));
        return { stored: true };
      } catch (error) {
        log(`A card payment could not be stored (${errorCode(error)}). Stripe will send it again.`);
        return reply.code(503).send({ error: 'It could not be stored. Try again later.' });
      }
    });
  }
}
