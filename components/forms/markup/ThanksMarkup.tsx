import type { ReactElement } from 'react';
import { DEPOSIT_ID, paymentHref } from '@/lib/forms/payment';
import type { FormName, FormSettings, Payment } from '@/lib/forms/settings';
import { pageHref } from '@/lib/model/fixed-pages';
import { PhoneLink } from './notices';
import { Slot } from './Slot';

interface Props {
  form: FormName;
  settings: FormSettings;
  reference?: string;
  /** Shown where the form was, not on a thank-you page, which has its own next steps. */
  inPlace?: boolean;
}

function payHref(
  { link, buyButton }: Payment,
  reference = '',
  inPlace = false,
): string | undefined {
  if (!link && !buyButton) return undefined;
  if (inPlace) return `#${DEPOSIT_ID}`;
  // Whoever reaches a thank-you page may have no JavaScript, which the buy button needs.
  if (link) return paymentHref(link, reference);
  const query = reference && `?reference=${encodeURIComponent(reference)}`;
  return `${pageHref('how-to-enrol')}${query}#${DEPOSIT_ID}`;
}

export function ThanksMarkup({ form, settings, reference, inPlace }: Props): ReactElement {
  const pay = form === 'application' && payHref(settings.payment, reference, inPlace);
  const { nextSteps } = settings.thanks[form];
  return (
    <Slot name="thanks">
      <section data-thanks={form} className="form-thanks">
        {reference && (
          <p className="form-reference">
            Your reference is <strong translate="no">{reference}</strong> Write it down or take a
            photo.
          </p>
        )}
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
          Need to change something? Phone us on <PhoneLink contact={settings.contact} />.
        </p>
      </section>
    </Slot>
  );
}
