import type { ReactNode } from 'react';
import type { Mark } from '../model/checks';
import type { FormField } from '../model/file-form';
import { FieldControl } from '../components/FieldControl';

interface Props {
  fields: FormField[];
  posted: URLSearchParams;
  problems: Mark[];
}

/** The fields of a short form. Once it has been sent, they hold what was typed, with its problems. */
export function PostedFields({ fields, posted, problems }: Props): ReactNode {
  return fields.map((field) => {
    const values = posted.has('_sent') ? posted.getAll(field.name).filter(Boolean) : field.values;
    const marks = problems
      .filter((mark) => mark.field?.[0] === field.name)
      .map(({ message }) => ({ message, stops: true }));
    return <FieldControl key={field.name} field={{ ...field, values }} marks={marks} />;
  });
}
