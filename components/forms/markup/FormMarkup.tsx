import type { ReactElement } from 'react';
import { FORMS, HONEYPOT } from '@/lib/forms/definitions';
import type { Failure } from '@/lib/forms/failure';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import type { Answers, Errors } from '@/lib/forms/validate';
import { pageHref } from '@/lib/model/fixed-pages';
import { FormField } from './FormField';
import { ErrorSummary, FailureNotice, PhoneLink } from './notices';
import { Slot } from './Slot';

interface Props {
  form: FormName;
  settings: FormSettings;
  answers?: Answers;
  errors?: Errors;
  failure?: Failure;
  sending?: boolean;
}

/** `hidden`, not moved off the screen: autofill, the Tab key and screen readers all pass it by. */
function Honeypot(): ReactElement {
  return (
    <div hidden>
      <label>
        Leave this empty
        <input type="text" name={HONEYPOT} tabIndex={-1} autoComplete="off" />
      </label>
    </div>
  );
}

/**
 * A form that works with no script. It uses no hooks, so that the receiver can render it too.
 *
 * Text that changes is always the only child of its element. A translating browser replaces text
 * nodes, and React fails if it then tries to remove one.
 */
export function FormMarkup(props: Props): ReactElement {
  const { form, settings, answers = {}, errors = {}, failure, sending = false } = props;
  const { route, noun, groups } = FORMS[form];
  const { contact, options, receiverUrl } = settings;
  return (
    <Slot name="form">
      {/* noValidate: the browser's own messages vanish, and name only one problem at a time. */}
      <form
        data-form={form}
        className="form-panel"
        method="post"
        action={receiverUrl + route}
        noValidate
      >
        <ErrorSummary form={form} errors={errors} />
        {failure && <FailureNotice {...{ form, failure, answers, contact, sending }} />}
        <p className="form-aside">
          No email address, or need help with this form? Phone us on <PhoneLink contact={contact} />
          .
        </p>
        {groups.map(({ legend, fields }) => (
          <fieldset key={legend} className="form-group">
            <legend>{legend}</legend>
            {fields.map((field) => (
              <FormField
                key={field.name}
                form={form}
                field={field}
                options={options}
                answer={answers[field.name]}
                error={errors[field.name]}
              />
            ))}
          </fieldset>
        ))}
        <Honeypot />
        <div className="form-send">
          <p>
            Our <a href={pageHref('privacy-notice')}>privacy notice</a> says how we use your
            answers.
          </p>
          {/* Never `disabled`, which would drop the keyboard's focus. */}
          <button type="submit" className="button" aria-disabled={sending || undefined}>
            {`Send ${noun}`}
          </button>
          <span className="form-progress" aria-live="polite">
            {sending ? 'Sending. Please wait.' : ''}
          </span>
        </div>
      </form>
    </Slot>
  );
}
