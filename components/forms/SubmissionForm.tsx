'use client';

import { useEffect, useRef, type MouseEvent, type ReactElement } from 'react';
import { fieldId } from '@/lib/forms/definitions';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import { FormMarkup } from './markup/FormMarkup';
import { ThanksMarkup } from './markup/ThanksMarkup';
import { useEarlyAnswers } from './useEarlyAnswers';
import { useSubmission } from './useSubmission';
import './forms.css';

interface Props {
  form: FormName;
  settings: FormSettings;
}

/** Takes the form's place, which also clears the answers from a shared computer's screen. */
function Confirmation({ form, settings, reference }: Props & { reference: string }): ReactElement {
  return (
    <div className="form-panel form-confirmation" data-notice tabIndex={-1}>
      <div role="alert">
        <h3>{settings.thanks[form].heading}</h3>
        <ThanksMarkup form={form} settings={settings} reference={reference} inPlace />
      </div>
    </div>
  );
}

// In an address typed by hand, the plus of "A+" arrives as a space.
const SCRIPT = `{
const select = document.getElementById('${fieldId('application', 'coursename')}');
const wanted = (new URLSearchParams(location.search).get('course') || '').replace(/ $/, '+');
const options = select && !select.value ? [...select.options] : [];
const chosen = options.find((option) => option.value === wanted) || options.find((option) => JSON.parse(option.dataset.earlier || '[]').includes(wanted));
if (chosen) select.value = chosen.value;
}`;

/** Chooses the course in `?course=` as the page is read, seconds before React arrives. */
function ChooseCourseScript(): ReactElement {
  // Inside another element, since React warns whenever it draws a script itself.
  return <div hidden dangerouslySetInnerHTML={{ __html: `<script>${SCRIPT}</script>` }} />;
}

/** Left alone, a browser scrolls to the box and hides its label and its error above the screen. */
function followErrorLink(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('.form-summary a');
  const control = link && document.getElementById(link.hash.slice(1));
  if (!control) return;
  event.preventDefault();
  control.parentElement?.scrollIntoView();
  control.focus({ preventScroll: true });
}

/** Adds checking and sending in place to a form that already works without them. */
export function SubmissionForm({ form, settings }: Props): ReactElement {
  const wrapper = useRef<HTMLDivElement>(null);
  const { outcome, answers, sending, submit, refreshAnswers } = useSubmission(form, settings);
  const { reference, errors, failure } = outcome;
  useEarlyAnswers(form);

  useEffect(() => {
    const notice = wrapper.current?.querySelector<HTMLElement>('[data-notice]');
    notice?.scrollIntoView();
    notice?.focus({ preventScroll: true });
  }, [outcome]);

  // The wait is in view even when Enter was pressed in a field, or the errors above have just gone.
  useEffect(() => {
    if (!sending || failure) return;
    wrapper.current?.querySelector('.form-progress')?.scrollIntoView({ block: 'nearest' });
  }, [sending, failure]);

  return (
    <div
      ref={wrapper}
      data-needs-runtime
      onSubmit={submit}
      onBlur={refreshAnswers}
      onClick={followErrorLink}
    >
      {reference ? (
        <Confirmation form={form} settings={settings} reference={reference} />
      ) : (
        <FormMarkup {...{ form, settings, answers, errors, failure, sending }} />
      )}
      {form === 'application' && <ChooseCourseScript />}
    </div>
  );
}
