import type { ReactElement } from 'react';
import type { FormWords } from '@/lib/forms/translation';

export interface ControlProps {
  id: string;
  className: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface Props {
  id: string;
  label: string;
  optional: boolean;
  hint?: string;
  error?: string;
  /** English, unless it is given. */
  words?: FormWords;
  children: (control: ControlProps) => ReactElement;
}

/** The one place that ties a label, a hint and an error to their control. */
export function Question(props: Props): ReactElement {
  const { id, label, optional, hint, error, words, children } = props;
  return (
    <div className={error ? 'form-question form-question-wrong' : 'form-question'}>
      <label htmlFor={id}>
        {label}
        {optional && <span className="form-optional">{` (${words?.optional ?? 'optional'})`}</span>}
      </label>
      <div id={`${id}-description`}>
        {hint && <p className="form-hint">{hint}</p>}
        {error && (
          // A translator may have replaced the old words, so new words get a new element.
          <p key={error} className="form-error">
            <span className="visually-hidden">{`${words?.error ?? 'Error'}:`}</span> {error}
          </p>
        )}
      </div>
      {children({
        id,
        className: 'form-control',
        'aria-describedby': `${id}-description`,
        // An explicit "false" stops screen readers calling an untouched required field invalid.
        'aria-invalid': Boolean(error),
      })}
    </div>
  );
}
