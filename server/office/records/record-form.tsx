/** A record's page is one form, so that a note being typed is saved with whichever button is pressed. */
import type { ComponentProps, ReactElement } from 'react';
import { tidyLines } from '@/lib/forms/tidy';
import * as steps from '@/server/enrolment/steps';
import { StepRefused, type Act } from '@/server/enrolment/take-step';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { recordHref } from '../shell/hrefs';
import { Button, Field, PostForm } from '../shell/parts';
import { posted, type OfficeRequest } from '../shell/route';

const FORM_ID = 'record-form';
const LONGEST_NOTE = 5000;

interface NoteFormProps {
  request: OfficeRequest;
  record: Submission;
  /** The id of the newest entry in its history. */
  newestEntry: number;
}

export function NoteForm({ request, record, newestEntry }: NoteFormProps): ReactElement {
  return (
    <PostForm
      id={FORM_ID}
      action={recordHref(record, 'note')}
      hidden={{ version: record.version, after: posted(request, 'after', `${newestEntry}`) }}
    >
      <Field
        name="note"
        label="Add a note"
        hint="Any button here saves it. They have the right to ask to see it."
        rows={2}
        maxLength={LONGEST_NOTE}
        dir="auto"
        value={posted(request, 'note')}
      />
      <Button>Save the note</Button>
    </PostForm>
  );
}

interface ButtonProps extends ComponentProps<typeof Button> {
  record: Submission;
  /** The last part of the address that it posts to. */
  to?: string;
}

/** It can be anywhere on the record's page. */
export function RecordButton({ record, to = 'step', ...button }: ButtonProps): ReactElement {
  return <Button form={FORM_ID} formAction={recordHref(record, to)} name="do" {...button} />;
}

/** Gives the note's entry in the history, or undefined if none was typed. */
export function saveNote(request: OfficeRequest, store: Store, act: Act): number | undefined {
  const note = tidyLines(posted(request, 'note'));
  if (note.length > LONGEST_NOTE) throw new StepRefused('The note is too long. Save it as two.');
  const after = Number(posted(request, 'after') || Infinity);
  return note ? steps.addNote(store, act, note, after) : undefined;
}
