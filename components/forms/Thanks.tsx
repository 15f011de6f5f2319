import type { ReactElement, ReactNode } from 'react';
import { chosenClass } from '@/lib/forms/classes';
import { FORMS } from '@/lib/forms/definitions';
import { DEPOSIT_ID, paymentHref } from '@/lib/forms/payment';
import type { Sent } from '@/lib/forms/send';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import { wordsFor } from '@/lib/forms/words';
import { asksDeposit, nextStepsFor } from '@/lib/model/applications';
import { reopening } from '@/lib/model/closures';
import { dayIn, today } from '@/lib/model/dates';
import { pageHref } from '@/lib/model/fixed-pages';
import { Announcement } from './Announcement';
import { PhoneLine, PhoneLink } from './notices';
import { Slot } from './slots';

interface Props {
  form: FormName;
  settings: FormSettings;
  sent: Sent;
  /** An address from an earlier release says this, and does not name the course. */
  noDeposit?: boolean;
  /** Shown where the form was, not on a thank-you page. */
  inPlace?: boolean;
}

function payHref({ settings, sent: { reference, course }, inPlace }: Props): string | undefined {
  const own = settings.options.coursename.options.find(
    ({ value }) => value === course,
  )?.depositLink;
  if (own) return paymentHref(own, reference);
  const { link, buyButton } = settings.payment;
  if (!link && !buyButton) return undefined;
  if (inPlace) return `#${DEPOSIT_ID}`;
  // Whoever reaches a thank-you page may have no JavaScript, which the buy button needs.
  if (link) return paymentHref(link, reference);
  return `${pageHref('how-to-enrol')}?reference=${encodeURIComponent(reference)}#${DEPOSIT_ID}`;
}

export function owesDeposit({ form, settings, sent, noDeposit }: Props): boolean {
  return (
    form === 'application' && !noDeposit && !sent.waitingList && asksDeposit(settings, sent.course)
  );
}

function stepsToTell(props: Props): string[] {
  const { form, settings, sent } = props;
  const { translation, thanks, closed = [] } = settings;
  const reopens = reopening(closed, today());
  if (!translation)
    return nextStepsFor(thanks[form], {
      deposit: owesDeposit(props),
      waitingList: sent.waitingList,
      reopens,
    });
  const { words, code } = translation;
  return [...(reopens ? [`${words.office_closed} ${dayIn(code, reopens)}`] : []), words.next_step];
}

function classInWords(sent: Sent, settings: FormSettings): string {
  if (sent.classClosed) {
    return 'The class that you chose is no longer taking applications. We will talk to you about dates.';
  }
  const chosen = chosenClass({ coursename: sent.course ?? '', class: sent.class ?? '' }, settings);
  return chosen ? [chosen.label, chosen.where].filter(Boolean).join(', ') : 'Any date';
}

/** Says what was stored, so that a wrong course or class is noticed at once. */
function AppliedFor({ settings, sent }: Pick<Props, 'settings' | 'sent'>): ReactElement | null {
  const course = settings.options.coursename.options.find(({ value }) => value === sent.course);
  if (!course) return null;
  return (
    <dl className="form-applied">
      <dt>Your course</dt>
      <dd translate="no">{course.label}</dd>
      <dt>Your class</dt>
      <dd>
        {classInWords(sent, settings)}
        {sent.waitingList && <strong> (full: waiting list)</strong>}
      </dd>
    </dl>
  );
}

export function Thanks(props: Props): ReactElement {
  const { form, settings, sent, inPlace } = props;
  const { reference } = sent;
  const Heading = inPlace ? 'h4' : 'h2';
  const pay = owesDeposit(props) && payHref(props);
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
      <AppliedFor settings={settings} sent={sent} />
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

/** The thanks, where the form was. */
export function Confirmation({
  takesFocus,
  children,
  ...props
}: Props & { takesFocus: boolean; children?: ReactNode }): ReactElement {
  const heading = thanksHeading(props.form, props.settings);
  return (
    <Announcement
      className="form-panel form-confirmation"
      heading={heading}
      takesFocus={takesFocus}
    >
      <Thanks {...props} inPlace />
      {children}
    </Announcement>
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
