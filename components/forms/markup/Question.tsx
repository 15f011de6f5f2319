import type { ReactElement } from 'react';

export interface ControlProps {
  id: string;
  className: string;
  'aria-describedby': string | undefined;
  'aria-invalid': boolean;
}

interface Props {
  id: string;
  label: string;
  optional: boolean;
  hint?: string;
  error?: string;
  children: (control: ControlProps) => ReactElement;
}

/** The one place that ties a label, a hint and an error to their control. */
export function Question({ id, label, optional, hint, error, children }: Props): ReactElement {
  const hintId = `${id}-hint`;
  const errorId = `${id}-error`;
  const describedBy = [hint && hintId, error && errorId].filter(Boolean).join(' ');
  return (
    <div className={error ? 'form-question form-question-wrong' : 'form-question'}>
      <label htmlFor={id}>
        {label}
        {optional && <span className="form-optional"> (optional)</span>}
      </label>
      {hint && (
        <p id={hintId} className="form-hint">
          {hint}
        </p>
      )}
      {error && (
        <p id={errorId} className="form-error">
          <span className="visually-hidden">Error:</span> <span>{error}</span>
        </p>
      )}
      {children({
        id,
        className: 'form-control',
        'aria-describedby': describedBy || undefined,
        // An explicit "false" stops screen readers calling an untouched required field invalid.
        'aria-invalid': Boolean(error),
      })}
    </div>
  );
}
