import type { ReactElement, ReactNode } from 'react';
import { FORMS } from '@/lib/forms/definitions';
import { DEPOSIT_ID, paymentHref } from '@/lib/forms/payment';
import type { FormName, FormSettings, Payment } from '@/lib/forms/settings';
import { wordsFor } from '@/lib/forms/words';
import { nextStepsFor } from '@/lib/model/applications';
import { reopening } from '@/lib/model/closures';
import { dayIn, today } from '@/lib/model/dates';
import { pageHref } from '@/lib/model/fixed-pages';
import { PhoneLine, PhoneLink } from './notices';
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

function stepsToTell({ form, settings, deposit = true }: Props): string[] {
  const { translation, thanks, closed = [] } = settings;
  const reopens = reopening(closed, today());
  if (!translation) return nextStepsFor(thanks[form], { deposit, reopens });
  const { words, code } = translation;
  return [...(reopens ? [`${words.office_closed} ${dayIn(code, reopens)}`] : []), words.next_step];
}

export function ThanksMarkup(props: Props): ReactElement {
  const { form, settings, reference, deposit = true, inPlace } = props;
  const Heading = inPlace ? 'h4' : 'h2';
  const pay = form === 'application' && deposit && payHref(settings.payment, reference, inPlace);
  const nextSteps = stepsToTell(props);
  const words = wordsFor(form, settings.translation);
  return (
    <section data-thanks={form} className="form-thanks">
      <p className="form-reference">
        {words.your_reference}{' '}
        <strong translate="no" dir="ltr">
          {reference}
        </strong>{' '}
        {words.keep_reference}
      </p>
      {nextSteps.length > 0 && (
        <>
          <Heading>{words.next_heading}</Heading>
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
      <PhoneLine words={words.to_change} settings={settings} />
    </section>
  );
}

export function thanksHeading(form: FormName, { translation, thanks }: FormSettings): string {
  return translation?.words.thanks_heading ?? thanks[form].heading;
}

/** The thanks, where the form was. `autoFocus` moves to it on a page that has no script. */
export function Confirmation({
  children,
  ...props
}: Props & { children?: ReactNode }): ReactElement {
  return (
    <div className="form-panel form-confirmation" data-notice tabIndex={-1} autoFocus>
      <div role="alert">
        <h3>{thanksHeading(props.form, props.settings)}</h3>
        <ThanksMarkup {...props} inPlace />
      </div>
      {children}
    </div>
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
