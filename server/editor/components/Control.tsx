/** The controls that fill in a field. Each is chosen by the value that the field opened with. */
import {
  useState,
  type AriaAttributes,
  type ChangeEvent,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import type { FormField } from '../model/file-form';
import { withLabels } from '../model/uploads';
import { Upload } from './Upload';
import { useIsHydrated } from './use-is-hydrated';
import type { SendUpload } from './use-uploads';

interface ControlProps {
  field: FormField;
  values: string[];
  aria: AriaAttributes;
  onChange(values: string[]): void;
  upload?: SendUpload;
}

const FITS_ON_A_LINE = 36;

interface SingleValue extends AriaAttributes {
  id: string;
  name: string;
  value: string;
  onChange(event: ChangeEvent<{ value: string }>): void;
}

function singleValue({ field: { name }, values, aria, onChange }: ControlProps): SingleValue {
  return {
    ...aria,
    id: name,
    name,
    value: values[0] ?? '',
    onChange: ({ target }) => onChange([target.value]),
  };
}

interface OptionsProps {
  field: FormField;
  /** The words for choosing nothing. */
  none: string;
  uploaded?: string[];
}

/** A value that is not among the choices is kept, so that opening a file never changes it. */
function Options({ field, none, uploaded = [] }: OptionsProps): ReactElement {
  const { options, control, values } = field;
  const unlisted = [...uploaded, ...values].filter((value) => value && !options.includes(value));
  const all = [...new Set([...unlisted, ...options])];
  const labelled =
    control === 'picture' || control === 'pdf'
      ? withLabels(all)
      : all.map((value) => [value[0]!.toUpperCase() + value.slice(1), value]);
  return (
    <>
      <option value="">{none}</option>
      {labelled.map(([label, value]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </>
  );
}

function OneChoice(props: ControlProps): ReactElement {
  return (
    <select {...singleValue(props)}>
      <Options field={props.field} none={props.field.needed ? 'Choose one' : 'Not set'} />
    </select>
  );
}

/** A list of lists keeps their order, which ticks would not. The last is always empty. */
function SeveralChoices({ field, values, aria, onChange }: ControlProps): ReactElement {
  const isHydrated = useIsHydrated();
  const rows = isHydrated && values.at(-1) ? [...values, ''] : values;
  const lastWords = rows.length === 1 ? 'Choose one' : 'Add another';
  return (
    <>
      {rows.map((value, at) => (
        <select
          key={at}
          {...aria}
          id={at === 0 ? field.name : undefined}
          name={field.name}
          aria-label={at === 0 ? undefined : `${field.label}, ${at + 1}`}
          value={value}
          onChange={({ target }) =>
            onChange(rows.map((each, row) => (row === at ? target.value : each)))
          }
        >
          <Options field={field} none={at === rows.length - 1 ? lastWords : 'Take this one out'} />
        </select>
      ))}
    </>
  );
}

function FileChoice(props: ControlProps): ReactElement {
  const { field, upload, onChange } = props;
  const [uploaded, setUploaded] = useState<string[]>([]);

  function choose(path: string): void {
    setUploaded((before) => [path, ...before]);
    onChange([path]);
  }

  return (
    <>
      <select {...singleValue(props)}>
        <Options field={field} none="None" uploaded={uploaded} />
      </select>
      {upload && (
        <Upload
          id={`${field.name}-upload`}
          wanted={field.control === 'pdf' ? 'pdf' : 'picture'}
          upload={upload}
          onUploaded={choose}
        />
      )}
    </>
  );
}

function DateOrWords(props: ControlProps): ReactElement {
  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const day = new Date(`${target.value}T12:00`);
    if (Number.isNaN(day.getTime())) return;
    props.onChange([day.toLocaleDateString('en-GB', { dateStyle: 'long' })]);
  }
  return (
    <>
      <input type="text" {...singleValue(props)} dir="auto" />
      <label className="pick-a-day needs-script">
        Or pick a day <input type="date" onChange={pick} />
      </label>
    </>
  );
}

/** A long value wraps in its box, but is one line of the file. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault();
}

function Words(props: ControlProps): ReactElement {
  const { field } = props;
  const {
    name,
    control,
    options,
    values: [opened = ''],
  } = field;
  const input = { ...singleValue(props), dir: 'auto' };
  if (control === 'sentences' || opened.length > FITS_ON_A_LINE)
    return <textarea {...input} rows={3} onKeyDown={ignoreEnter} />;
  if (options.length === 0) return <input type="text" {...input} />;
  return (
    <>
      <input type="text" {...input} list={`${name}-options`} />
      <datalist id={`${name}-options`}>
        {options.map((option) => (
          <option key={option} value={option} />
        ))}
      </datalist>
    </>
  );
}

export function Control(props: ControlProps): ReactElement {
  const { field, values, aria, onChange } = props;
  switch (field.control) {
    case 'tick':
      return (
        <input
          type="checkbox"
          {...aria}
          id={field.name}
          name={field.name}
          value="yes"
          checked={values.includes('yes')}
          onChange={({ target }) => onChange(target.checked ? ['yes'] : [])}
        />
      );
    case 'choice':
      return <OneChoice {...props} />;
    case 'choices':
      return <SeveralChoices {...props} />;
    case 'picture':
    case 'pdf':
      return <FileChoice {...props} />;
    case 'list':
      return (
        <textarea {...singleValue(props)} dir="auto" rows={Math.max(2, field.values.length + 1)} />
      );
    case 'date':
      // A date that cannot be read is shown as it was typed, where a date picker would drop it.
      return /^(\d{4}-\d\d-\d\d)?$/.test(field.values[0] ?? '') ? (
        <input type="date" {...singleValue(props)} />
      ) : (
        <Words {...props} />
      );
    case 'date or words':
      return <DateOrWords {...props} />;
    default:
      return <Words {...props} />;
  }
}
