/** The form's fields in their groups, with the text among them. A row of links leads to each part. */
import { useMemo, useState, type ChangeEvent, type ReactElement, type ReactNode } from 'react';
import { SETTINGS_GROUP } from '@/lib/model/content-files';
import { groupBy } from '@/lib/model/entries';
import { Choices } from '@/server/office/shell/parts';
import type { FileForm, FormField } from '../model/file-form';
import { FieldControl } from './FieldControl';
import type { Editing } from './use-autosave';
import { useIsHydrated } from './use-is-hydrated';
import type { SendUpload } from './use-uploads';

interface Props {
  form: FileForm;
  editing: Editing;
  upload: SendUpload;
  /** The part that holds the text. Its id must be `TEXT_PART_ID`. */
  children: ReactNode;
}

const FIRST_GROUP = 'Details';
const TEXT_HEADING = 'Text';

function partId(heading: string): string {
  return `part-${heading.toLowerCase().replace(/\W+/g, '-')}`;
}

export const TEXT_PART_ID = partId(TEXT_HEADING);

/** This is asked once another PDF is chosen, or when Publish has stopped for want of an answer. */
function OnlineTextQuestion({
  field,
  editing,
}: {
  field: FormField;
  editing: Editing;
}): ReactElement {
  const { values, status, change } = editing;
  const [wasStopped] = useState(status.blocker?.why === 'pdf');
  const [chosen] = values[field.name]!;
  const isAnother = useIsHydrated() && chosen !== field.values[0];
  return (
    <div
      id="online-text"
      className="notice notice-warning"
      hidden={isAnother ? !chosen : !wasStopped}
      onChange={({ target }: ChangeEvent<HTMLInputElement>) => change(target.name, [target.value])}
    >
      <Choices
        legend="People also read this online. What should happen to the text below?"
        name="_online_text"
        options={[
          {
            value: 'keep',
            label: 'Keep it',
            hint: 'It agrees with the new PDF, or I have changed it to.',
          },
          { value: 'remove', label: 'Remove it', hint: 'The page then offers only the PDF.' },
        ]}
      />
    </div>
  );
}

export function FormParts({ form, editing, upload, children }: Props): ReactElement {
  const { marks } = editing.status.check;
  const marksByField = useMemo(() => new Map(groupBy(marks, ({ field }) => field?.[0])), [marks]);
  const groups = groupBy(form.fields, ({ group = FIRST_GROUP }) => group);
  const early = groups.filter(([heading]) => heading !== SETTINGS_GROUP);
  const late = groups.filter(([heading]) => heading === SETTINGS_GROUP);
  const headings = [
    ...early.map(([heading]) => heading),
    TEXT_HEADING,
    ...late.map(([heading]) => heading),
  ];

  const part = ([heading, fields]: [string, FormField[]]): ReactElement => (
    <section key={heading} id={partId(heading)} className="card flow">
      <h2>{heading}</h2>
      {fields.map((field) => (
        <FieldControl
          key={field.name}
          field={field}
          values={editing.values[field.name]}
          marks={marksByField.get(field.name)}
          onChange={editing.change}
          upload={upload}
        >
          {field.control === 'pdf' && form.text.trim() !== '' && (
            <OnlineTextQuestion field={field} editing={editing} />
          )}
        </FieldControl>
      ))}
    </section>
  );

  return (
    <>
      {form.fields.length > 1 && (
        <nav aria-label="Parts of this form" className="chips">
          {headings.map((heading) => (
            <a key={heading} href={`#${partId(heading)}`}>
              {heading}
            </a>
          ))}
        </nav>
      )}
      {/* The Enter key presses a form's first button, which must never be Publish. */}
      <button name="_do" value="save" hidden />
      {early.map(part)}
      {children}
      {late.map(part)}
    </>
  );
}
