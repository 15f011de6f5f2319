import type { ReactElement } from 'react';
import { fieldId, type Field } from '@/lib/forms/definitions';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import { Question, type ControlProps } from './Question';
import { Select } from './Select';

interface Props {
  form: FormName;
  field: Field;
  options: FormSettings['options'];
  answer?: string;
  error?: string;
}

/** Uncontrolled, so React never overwrites an answer. No `maxlength`, which cuts a paste short. */
export function FormField({ form, field, options, answer, error }: Props): ReactElement {
  const required = Boolean(field.missing);
  const hint = field.type === 'select' ? options[field.name].hint : field.hint;

  function control(wiring: ControlProps): ReactElement {
    const shared = { ...wiring, name: field.name, required, defaultValue: answer };
    if (field.type === 'select')
      return <Select {...shared} options={options[field.name].options} />;
    if (field.type === 'textarea') return <textarea {...shared} rows={6} dir="auto" />;
    const words = field.type === 'text';
    return (
      <input
        {...shared}
        type={field.type}
        autoComplete={field.autocomplete}
        autoCapitalize={words ? 'words' : undefined}
        spellCheck={false}
        dir={words ? 'auto' : 'ltr'}
        data-width={field.width}
      />
    );
  }

  return (
    <Question
      id={fieldId(form, field.name)}
      label={field.label}
      optional={!required}
      hint={hint}
      error={error}
    >
      {control}
    </Question>
  );
}
