import type { ReactElement } from 'react';
import type { FormWords } from '@/lib/forms/translation';
import { Region } from './slots';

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

export const WRONG = 'form-question-wrong';

export function QuestionError({ error, words }: Pick<Props, 'error' | 'words'>): ReactElement {
  return (
    <p className="form-error">
      <span className="visually-hidden">{`${words?.error ?? 'Error'}:`}</span> {error}
    </p>
  );
}

/** The one place that ties a label, a hint and an error to their control. */
export function Question(props: Props): ReactElement {
  const { id, label, optional, hint, error, words, children } = props;
  return (
    <div className={error ? `form-question ${WRONG}` : 'form-question'}>
      <label htmlFor={id}>
        {label}
        {optional && <span className="form-optional">{` (${words?.optional ?? 'optional'})`}</span>}
      </label>
      <div id={`${id}-description`}>
        {hint && <p className="form-hint">{hint}</p>}
        <Region name="error">{error && <QuestionError error={error} words={words} />}</Region>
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
