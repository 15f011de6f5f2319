import type { FormSettings, Payment, Thanks } from '@/lib/forms/settings';
import type { Site } from '@/lib/model/content';
import type { Context } from '../context';
import type { Document } from '../documents';
import { Body } from '../markdown/body';

const NEXT_STEPS = 'What happens next';

/** Plain sentences, because the same words go into an e-mail. */
function thanksOf(page: Document<'page'> | undefined, context: Context): Thanks {
  if (!page) return { heading: '', nextSteps: [] };
  const body = new Body(page, context);
  const steps = body.under(NEXT_STEPS).flatMap((node) => {
    return node.type === 'paragraph' ? [[node]] : body.bullets([node], NEXT_STEPS);
  });
  const { heading, title } = page.fields;
  return { heading: heading || title, nextSteps: steps.map((step) => body.words(step)) };
}

function paymentOf({ fields, report, lineOf }: Document<'site'>): Payment {
  const { stripe_buy_button_id: id, stripe_publishable_key: publishableKey } = fields;
  if (id && !publishableKey) {
    const message = 'The buy button also needs "stripe_publishable_key". Copy it from Stripe.';
    report(lineOf('stripe_buy_button_id'), message);
  }
  return {
    buyButton: id && publishableKey ? { id, publishableKey } : undefined,
    link: fields.stripe_payment_link || undefined,
  };
}

export function buildForms(
  document: Document<'site'>,
  { name, phone, phone_href, email }: Site,
  pages: Document<'page'>[],
  options: FormSettings['options'],
  context: Context,
): FormSettings {
  const thanks = (pageName: string): Thanks =>
    thanksOf(
      pages.find((page) => page.name === pageName),
      context,
    );
  return {
    contact: { name, phone, phoneHref: phone_href, email },
    receiverUrl: document.fields.receiver_url,
    options,
    thanks: { enquiry: thanks('enquiry-sent'), application: thanks('application-sent') },
    payment: paymentOf(document),
  };
}
