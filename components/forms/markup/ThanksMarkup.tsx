import type { ReactElement } from 'react';
import { FORMS } from '@/lib/forms/definitions';
import { DEPOSIT_ID, paymentHref } from '@/lib/forms/payment';
import type { FormName, FormSettings, Payment } from '@/lib/forms/settings';
import { nextStepsFor } from '@/lib/model/applications';
import { reopening } from '@/lib/model/closures';
import { today } from '@/lib/model/dates';
import { pageHref } from '@/lib/model/fixed-pages';
import { PhoneLink } from './notices';
import { Slot } from './slots';

interface Props {
  form: FormName;
  settings: FormSettings;
  reference: string;
  /** False for a course that takes no deposit. */
  deposit?: boolean;
  /** Shown where the form was, not on a thank-you page. */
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

export function ThanksMarkup(props: Props): ReactElement {
  const { form, settings, reference, deposit = true, inPlace } = props;
  const Heading = inPlace ? 'h4' : 'h2';
  const pay = form === 'application' && deposit && payHref(settings.payment, reference, inPlace);
  const reopens = reopening(settings.closed ?? [], today());
  const nextSteps = nextStepsFor(settings.thanks[form], { deposit, reopens });
  return (
    <section data-thanks={form} className="form-thanks">
      <p className="form-reference">
        Your reference is <strong translate="no">{reference}</strong> Write it down or take a photo.
      </p>
      {nextSteps.length > 0 && (
        <>
          <Heading>What happens next</Heading>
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
