/** One field of a content file: its label, its help, what the check says, and a control that suits it. */
import type { ReactElement, ReactNode } from 'react';
import { LARGEST_UPLOAD } from '@/lib/model/content-files';
import type { FormField } from '../model/file-form';

export interface ShownMark {
  message: string;
  stops: boolean;
}

/** The check reads no longer line than 1,000 characters, with its name and quotes. */
const LONGEST_VALUE = 900;
const FITS_ON_A_LINE = 36;
/** Naming the kinds makes an iPhone send a JPEG, and not its own HEIC. */
const ACCEPT = { picture: 'image/jpeg,image/png,image/webp,image/svg+xml', pdf: 'application/pdf' };

/** The screen's script fills this again after each check. */
export function Marks({ id, marks }: { id: string; marks: ShownMark[] }): ReactElement {
  return (
    <div id={`${id}-marks`} className="marks">
      {marks.map(({ message, stops }) => (
        <p key={message} className={stops ? 'error' : 'caution'}>
          {message}
        </p>
      ))}
    </div>
  );
}

/** Puts what is uploaded into the list whose id is `into`, and chooses it. */
export function Upload({
  into,
  wanted,
}: {
  into: string;
  wanted: 'picture' | 'pdf';
}): ReactElement {
  const id = `${into}-upload`;
  return (
    <div className="upload needs-script" data-into={into} data-wanted={wanted}>
      <input
        type="file"
        id={id}
        accept={ACCEPT[wanted]}
        className="visually-hidden"
        aria-describedby={`${id}-state`}
      />
      <label htmlFor={id} className="button button-quiet">
        {wanted === 'pdf' ? 'Upload a PDF' : 'Upload a photo'}
      </label>
      <progress aria-label="Uploading" hidden />
      <p id={`${id}-state`} role="status" className="quiet">
        Up to {LARGEST_UPLOAD / 2 ** 20} MB.
      </p>
    </div>
  );
}

/** A value that is not among the choices is kept, so that opening a file never changes it. */
function optionsOf({ options, control }: FormField, chosen: string, none: string): ReactNode {
  const values = options.includes(chosen) || !chosen ? options : [chosen, ...options];
  const isFile = control === 'picture' || control === 'pdf';
  return [
    <option key="" value="">
      {none}
    </option>,
    ...values.map((value) => (
      <option key={value} value={value}>
        {isFile ? value : value[0]!.toUpperCase() + value.slice(1)}
      </option>
    )),
  ];
}

function controlOf(field: FormField, wiring: object): ReactNode {
  const { name, control, values, options, label, needed } = field;
  const [value = ''] = values;
  const one = { ...wiring, id: name, name, defaultValue: value };
  const words = { ...one, dir: 'auto', maxLength: Math.max(LONGEST_VALUE, value.length) };
  if (control === 'choice')
    return <select {...one}>{optionsOf(field, value, needed ? 'Choose one' : 'Not set')}</select>;
  if (control === 'picture' || control === 'pdf') {
    return (
      <>
        <select {...one}>{optionsOf(field, value, 'None')}</select>
        <Upload into={name} wanted={control} />
      </>
    );
  }
  if (control === 'choices') {
    // A list of lists keeps their order, which ticks would not.
    return [...values, ''].map((chosen, at) => (
      <select
        key={at}
        {...wiring}
        id={at === 0 ? name : undefined}
        name={name}
        defaultValue={chosen}
        aria-label={at === 0 ? undefined : `${label}, ${at + 1}`}
        data-several
      >
        {optionsOf(
          field,
          chosen,
          chosen ? 'Take this one out' : at === 0 ? 'Choose one' : 'Add another',
        )}
      </select>
    ));
  }
  if (control === 'list') {
    return (
      <textarea
        {...one}
        dir="auto"
        defaultValue={values.join('\n')}
        rows={Math.max(2, values.length + 1)}
      />
    );
  }
  // A date that cannot be read is shown as it was typed, where a date picker would drop it.
  if (control === 'date' && /^(\d{4}-\d\d-\d\d)?$/.test(value))
    return <input type="date" {...one} />;
  if (control === 'date or words') {
    return (
      <>
        <input type="text" {...words} />
        <label className="pick-a-day needs-script">
          Or pick a day <input type="date" data-fills={name} />
        </label>
      </>
    );
  }
  if (control === 'sentences' || value.length > FITS_ON_A_LINE)
    return <textarea {...words} rows={3} data-one-line />;
  return (
    <>
      <input type="text" {...words} list={options.length > 0 ? `${name}-options` : undefined} />
      {options.length > 0 && (
        <datalist id={`${name}-options`}>
          {options.map((option) => (
            <option key={option} value={option} />
          ))}
        </datalist>
      )}
    </>
  );
}

export function FieldControl({
  field,
  marks,
  children,
}: {
  field: FormField;
  marks: ShownMark[];
  children?: ReactNode;
}): ReactElement {
  const { name, label, help, control, needed, values } = field;
  const wiring = {
    'aria-describedby': `${name}-hint ${name}-marks`,
    'aria-invalid': marks.some(({ stops }) => stops) || undefined,
  };
  const hint = (
    <p id={`${name}-hint`} className="quiet">
      {help}
      {control === 'list' && ' Put each on its own line.'}
    </p>
  );
  if (control === 'tick') {
    return (
      <div className="field tick">
        <label className="choice">
          <input
            type="checkbox"
            {...wiring}
            id={name}
            name={name}
            value="yes"
            defaultChecked={values[0] === 'yes'}
          />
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
      {controlOf(field, { ...wiring, 'aria-required': needed || undefined })}
      <Marks id={name} marks={marks} />
      {children}
    </div>
  );
}
