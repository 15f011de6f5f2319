/** One field of a content file: its label, its help, what the check says, and a control that suits it. */
import { memo, type ReactElement, type ReactNode } from 'react';
import type { FormField } from '../model/file-form';
import { Control } from './Control';
import { controlValues } from './field-values';
import { Marks, type ShownMark } from './Marks';
import type { SendUpload } from './use-uploads';

/** A form that is never hydrated gives only the field and its marks. */
interface Props {
  field: FormField;
  marks?: ShownMark[];
  values?: string[];
  onChange?(name: string, values: string[]): void;
  upload?: SendUpload;
  children?: ReactNode;
}

export const FieldControl = memo(function FieldControl(props: Props): ReactElement {
  const { field, marks = [], values = controlValues(field), onChange, upload, children } = props;
  const { name, label, help, needed } = field;
  const isTick = field.control === 'tick';
  const control = (
    <Control
      field={field}
      values={values}
      aria={{
        'aria-describedby': `${name}-hint ${name}-marks`,
        'aria-invalid': marks.some(({ stops }) => stops) || undefined,
        'aria-required': (needed && !isTick) || undefined,
      }}
      onChange={(changed) => onChange?.(name, changed)}
      upload={upload}
    />
  );
  const hint = (
    <p id={`${name}-hint`} className="quiet">
      {help}
      {field.control === 'list' && ' Put each on its own line.'}
    </p>
  );
  if (isTick) {
    return (
      <div className="field tick">
        <label className="choice">
          {control}
          {label}
        </label>
        {hint}
        <Marks id={name} marks={marks} />
      </div>
    );
  }
  return (
    <div className="field" data-needed={needed || undefined}>
      <label htmlFor={name}>{label}</label>
      {hint}
      {control}
      <Marks id={name} marks={marks} />
      {children}
    </div>
  );
});
