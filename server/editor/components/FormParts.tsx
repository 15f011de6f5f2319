/** The form's fields in their groups, with the text among them. Each part can be folded away. */
import { useMemo, useState, type ChangeEvent, type ReactElement, type ReactNode } from 'react';
import { FIRST_GROUP, SETTINGS_GROUP, TEXT_GROUP } from '@/lib/model/content-files';
import { groupBy } from '@/lib/model/entries';
import { Choices } from '@/server/office/shell/parts';
import type { FileForm, FormField } from '../model/file-form';
import { isWholeFile, textLabel } from './field-values';
import { FieldControl } from './FieldControl';
import { Fold } from './Fold';
import type { Editing } from './use-autosave';
import { useIsHydrated } from './use-is-hydrated';
import type { SendUpload } from './use-uploads';

interface Props {
  form: FileForm;
  editing: Editing;
  upload: SendUpload;
  /** The text and its tools. */
  children: ReactNode;
}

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
  const mistakes = marks.filter(({ stops }) => stops);
  const isAskingAboutPdf = editing.status.blocker?.why === 'pdf';

  const part = ([heading, fields]: [string, FormField[]]): ReactElement => (
    <Fold
      key={heading}
      heading={heading}
      startsOpen={
        form.opensOn.includes(heading) ||
        (isAskingAboutPdf && fields.some(({ control }) => control === 'pdf'))
      }
      mistakes={
        mistakes.filter(({ field }) => fields.some(({ name }) => name === field?.[0])).length
      }
    >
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
    </Fold>
  );

  return (
    <>
      {/* The Enter key presses a form's first button, which must never be Publish. */}
      <button name="_do" value="save" hidden />
      {early.map(part)}
      <Fold
        heading={textLabel(form)}
        startsOpen={form.opensOn.includes(TEXT_GROUP)}
        mistakes={mistakes.filter(({ field }) => !field || isWholeFile(form)).length}
      >
        {children}
      </Fold>
      {late.map(part)}
    </>
  );
}
