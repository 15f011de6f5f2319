/** A form's values, in the shape that its controls post them. */
import { TEXT_GROUP } from '@/lib/model/content-files';
import {
  BODY,
  WHOLE_FILE,
  type FieldValues,
  type FileForm,
  type FormField,
} from '../model/file-form';

export function isWholeFile({ fields }: FileForm): boolean {
  return fields.length === 0;
}

export function textName(form: FileForm): string {
  return isWholeFile(form) ? WHOLE_FILE : BODY;
}

export function textLabel(form: FileForm): string {
  return isWholeFile(form) ? 'The whole file' : TEXT_GROUP;
}

export function controlValues({ control, values }: FormField): string[] {
  if (control === 'tick') return values[0] === 'yes' ? ['yes'] : [];
  if (control === 'list') return [values.join('\n')];
  // The last drop-down list is empty, for adding another.
  if (control === 'choices') return [...values, ''];
  return [values[0] ?? ''];
}

export function openedValues(form: FileForm): FieldValues {
  const fields = form.fields.map((field) => [field.name, controlValues(field)]);
  return { ...Object.fromEntries(fields), [textName(form)]: [form.text] };
}

/** The label and the words of each field that has been changed since the form opened. */
export function changedFields(
  form: FileForm,
  values: FieldValues,
): [label: string, words: string][] {
  const opened = openedValues(form);
  return [...form.fields, { name: textName(form), label: textLabel(form) }]
    .filter(({ name }) => values[name]!.join('\n') !== opened[name]!.join('\n'))
    .map(({ name, label }) => [label, values[name]!.join('\n')]);
}
