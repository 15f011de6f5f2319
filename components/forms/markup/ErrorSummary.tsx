import type { ReactElement } from 'react';
import { fieldId, fieldsOf } from '@/lib/forms/definitions';
import type { FormName } from '@/lib/forms/settings';
import type { Errors } from '@/lib/forms/validate';
import { Notice } from './Notice';

interface Props {
  form: FormName;
  errors: Errors;
}

/** Every error, in the order of the questions, each a link to its field. */
export function ErrorSummary({ form, errors }: Props): ReactElement | null {
  const wrong = fieldsOf(form).filter(({ name }) => errors[name]);
  if (wrong.length === 0) return null;
  return (
    <Notice heading="There is a problem">
      <ul className="form-summary">
        {wrong.map(({ name }) => (
          <li key={name}>
            <a href={`#${fieldId(form, name)}`}>{errors[name]}</a>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
