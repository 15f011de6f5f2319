import type { ReactElement } from 'react';
import { FORMS } from '@/lib/forms/definitions';
import { DEPOSIT_ID, paymentHref } from '@/lib/forms/payment';
import type { FormName, FormSettings, Payment } from '@/lib/forms/settings';
import { pageHref } from '@/lib/model/fixed-pages';
import { PhoneLink } from './notices';
import { Slot } from './slots';

interface Props {
  form: FormName;
  settings: FormSettings;
  reference: string;
  /** Shown where the form was, not on a thank-you page, which has its own next steps. */
  inPlace?: boolean;
}

function payHref(
  { link, buyButton }: Payment,
  reference: string,
  inPlace = false,
): string | undefined {
  if (!link && !buyButton) return undefined;
  if (inPlace) return `#${DEPOSIT_ID}`;
  // Whoever reaches a thank-you page may have no JavaScript, which the buy button needs.
  if (link) return paymentHref(link, reference);
  return `${pageHref('how-to-enrol')}?reference=${encodeURIComponent(reference)}#${DEPOSIT_ID}`;
}

export function ThanksMarkup({ form, settings, reference, inPlace }: Props): ReactElement {
  const pay = form === 'application' && payHref(settings.payment, reference, inPlace);
  const { nextSteps } = settings.thanks[form];
  return (
    <section data-thanks={form} className="form-thanks">
      <p className="form-reference">
        Your reference is <strong translate="no">{reference}</strong> Write it down or take a photo.
      </p>
      {inPlace && nextSteps.length > 0 && (
        <>
          <h4>What happens next</h4>
          <ul>
            {nextSteps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ul>
        </>
      )}
      {pay && (
        <p>
          Once we have contacted you, you can <a href={pay}>pay your deposit</a>. Please read our{' '}
          <a href={pageHref('deposit-and-cancellation-terms')}>deposit and cancellation terms</a>{' '}
          first.
        </p>
      )}
      <p>
        You do not need to send it again. To change something, phone us on{' '}
        <PhoneLink contact={settings.contact} />.
      </p>
    </section>
  );
}

/** What a thank-you page says until the server has a reference to put there. It claims nothing. */
export function NoReference({ form, settings }: Pick<Props, 'form' | 'settings'>): ReactElement {
  const { noun } = FORMS[form];
  return (
    <Slot name="thanks">
      <section className="form-thanks">
        <p>{`This page cannot tell whether you have sent us your ${noun}.`}</p>
        <p>
          When a form reaches us, we show you a reference. If you did not get one, fill in the form
          or phone us on <PhoneLink contact={settings.contact} />.
        </p>
        <a className="button" href={pageHref(form === 'enquiry' ? 'contact-us' : 'how-to-enrol')}>
          Go to the form
        </a>
      </section>
    </Slot>
  );
}
