import type { ChangeEventHandler, ComponentProps, ReactElement } from 'react';
import { fieldId, optionsOf, type Field } from '@/lib/forms/definitions';
import type { FormName, FormSettings, Option } from '@/lib/forms/settings';
import type { FormWords } from '@/lib/forms/translation';
import { Question, type ControlProps } from './Question';

type SelectProps = ComponentProps<'select'> & { options: Option[] };

/** Every option has its own `value`, so a translated label changes nothing that is sent. */
function Select({ options, value, ...select }: SelectProps): ReactElement {
  // Given a value that it does not list, a browser would choose the first option for the visitor.
  const chosen = options.some((option) => option.value === value) ? value : '';
  const groups = [...new Set(options.map(({ group }) => group))];

  // A browser should not translate a course's name, but it should the note after a dash.
  const isName = (label: string): boolean => select.name === 'coursename' && !label.includes(' – ');

  function optionsIn(heading: string | undefined): ReactElement[] {
    return options
      .filter(({ group }) => group === heading)
      .map(({ value, label }) => (
        <option key={value} value={value} translate={heading && isName(label) ? 'no' : undefined}>
          {label}
        </option>
      ));
  }

  return (
    <select {...select} value={chosen}>
      <option value="" disabled>
        Choose one
      </option>
      {optionsIn(undefined)}
      {groups.map(
        (group) =>
          group !== undefined && (
            <optgroup key={group} label={group}>
              {optionsIn(group)}
            </optgroup>
          ),
      )}
    </select>
  );
}

export type OnChange = ChangeEventHandler<
  HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement
>;

interface Props {
  form: FormName;
  field: Field;
  options: FormSettings['options'];
  answer: string;
  onChange: OnChange;
  error?: string;
  words: FormWords;
}

/** No box has a `maxlength`, which would cut a paste short. */
export function FormField({
  form,
  field,
  options,
  answer,
  onChange,
  error,
  words,
}: Props): ReactElement {
  const required = Boolean(field.missing);
  const hint = field.type === 'select' ? optionsOf(field, options).hint : field.hint;

  function control(wiring: ControlProps): ReactElement {
    const shared = { ...wiring, name: field.name, required, value: answer, onChange };
    if (field.type === 'select')
      return <Select {...shared} options={optionsOf(field, options).options} />;
    if (field.rows)
      return (
        <textarea {...shared} rows={field.rows} autoComplete={field.autocomplete} dir="auto" />
      );
    const isText = field.type === 'text';
    return (
      <input
        {...shared}
        type={field.type}
        autoComplete={field.autocomplete}
        autoCapitalize={isText ? 'words' : undefined}
        spellCheck={false}
        dir={isText ? 'auto' : 'ltr'}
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
      words={words}
    >
      {control}
    </Question>
  );
}
