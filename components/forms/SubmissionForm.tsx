'use client';

import { useRef, type ReactElement } from 'react';
import { readTopic } from '@/lib/forms/definitions';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';
import { actionOf, wordsFor } from '@/lib/forms/words';
import { pageHref } from '@/lib/model/fixed-pages';
import { FormFields } from './FormFields';
import { memoryKey } from './memory';
import { PhoneLink, SetbackNotice, type Setback } from './notices';
import { Confirmation } from './Thanks';
import { useSubmission } from './use-submission';

export interface SubmissionFormProps {
  form: FormName;
  settings: FormSettings;
  /** The server sets the rest, from a link or from a post that it sends back. */
  answers?: Answers;
  setback?: Setback;
  closedClassOf?: string;
}

function OtherWays({
  settings: { contact, callbackHref },
  topic,
}: {
  settings: FormSettings;
  topic?: string;
}): ReactElement {
  return (
    <p className="form-aside">
      No email address, or need help with this form? Phone us on <PhoneLink contact={contact} />
      {callbackHref && (
        <>
          , or{' '}
          <a href={topic ? `${callbackHref}?topic=${topic}` : callbackHref}>
            ask us to call you back
          </a>
        </>
      )}
      .
    </p>
  );
}

function PrivacyLine({ translated }: { translated?: string }): ReactElement {
  const link = <a href={pageHref('privacy-notice')}>{translated ?? 'privacy notice'}</a>;
  return translated ? <p>{link}</p> : <p>Our {link} says how we use your answers.</p>;
}

function StartAgain({
  onClick,
  children,
}: {
  onClick: () => void;
  children: string;
}): ReactElement {
  return (
    <button type="button" className="form-again" onClick={onClick}>
      {children}
    </button>
  );
}

/** It posts natively until React arrives. Then it is checked and sent in place, and outlives a reload. */
export function SubmissionForm(props: SubmissionFormProps): ReactElement {
  const { form, settings } = props;
  const words = wordsFor(form, settings.translation);
  const element = useRef<HTMLFormElement>(null);
  const { state, change, submit, startAgain } = useSubmission(props, element);
  const { answers, setback, tries, isSending, wasRestored, closedClassOf, sent } = state;

  if (sent) {
    return (
      <Confirmation form={form} settings={settings} sent={sent} takesFocus={tries > 0}>
        <StartAgain onClick={startAgain}>{words.start_again}</StartAgain>
      </Confirmation>
    );
  }
  return (
    <form
      ref={element}
      data-form={form}
      data-memory={memoryKey(form, settings)}
      className="form-panel"
      method="post"
      action={actionOf(form, settings)}
      // The browser's own messages vanish, and name only one problem at a time.
      noValidate
      onSubmit={submit}
    >
      {/* Each try gets a new notice, so that a screen reader reads it again. */}
      <SetbackNotice
        key={tries}
        form={form}
        settings={settings}
        answers={answers}
        setback={setback}
        takesFocus={tries > 0 || Boolean(props.setback)}
      />
      {wasRestored && (
        <p className="form-kept">
          {words.answers_kept} <StartAgain onClick={startAgain}>{words.clear_form}</StartAgain>
        </p>
      )}
      {form !== 'callback' && <OtherWays settings={settings} topic={readTopic(answers.topic)} />}
      <FormFields
        form={form}
        settings={settings}
        answers={answers}
        errors={setback.errors}
        closedClassOf={closedClassOf}
        onChange={change}
      />
      <div className="form-send">
        <PrivacyLine translated={settings.translation?.words.privacy_link} />
        {/* It is never `disabled`, which would drop the keyboard's focus. */}
        <button type="submit" className="button" aria-disabled={isSending || undefined}>
          {words.send_button}
        </button>
        <div className="form-progress" aria-live="polite">
          {isSending && <p>{words.sending}</p>}
        </div>
      </div>
    </form>
  );
}
