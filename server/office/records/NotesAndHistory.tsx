/** A record's notes and history, each step with its Undo. */
import type { ReactElement } from 'react';
import { STAGES } from '@/server/enrolment/stages';
import { canUndo } from '@/server/enrolment/take-step';
import type { HistoryEntry } from '@/server/store/history';
import type { Submission } from '@/server/store/submissions';
import { ukTimeInShort } from '@/server/support/time';
import { Button, Card, Field, Typed } from '../shell/parts';
import { posted, type OfficeRequest } from '../shell/route';
import { StepButton, StepForm } from './steps';

export const LONGEST_NOTE = 5000;

interface Props {
  request: OfficeRequest;
  record: Submission;
  history: HistoryEntry[];
}

function Undo({ record, entry }: { record: Submission; entry: HistoryEntry }): ReactElement | null {
  if (!canUndo(record, entry)) return null;
  return (
    <StepButton record={record} to="undo" hidden={{ entry: entry.id }}>
      {entry.note ? 'Remove' : 'Undo'}
      <span className="visually-hidden">: {entry.note ? 'this note' : entry.what}</span>
    </StepButton>
  );
}

function cannotUnsend(record: Submission, entry: HistoryEntry): string | undefined {
  return entry.mailId && canUndo(record, entry)
    ? 'Undo cannot unsend an email that has gone.'
    : undefined;
}

/** Says what the last step did, at the top of the page that it leads to. */
export function JustDone({
  record,
  entry,
}: {
  record: Submission;
  entry: HistoryEntry;
}): ReactElement {
  const moved = STAGES[record.stage].isConfirmed && entry.change?.['answers.class'];
  return (
    <div className="notice notice-good just-done screen-only">
      <p role="status">
        <strong>{entry.what}.</strong> {cannotUnsend(record, entry)}
        {moved && 'They have not been told of this.'}
      </p>
      <div className="row">
        <Undo record={record} entry={entry} />
        <a href="/office/">Back to the to-do list</a>
      </div>
    </div>
  );
}

export function NotesAndHistory({ request, record, history }: Props): ReactElement {
  return (
    <Card title="Notes and history">
      <div className="screen-only">
        <StepForm record={record} to="note">
          <Field
            name="note"
            label="Add a note"
            hint="They have the right to ask to see it."
            rows={2}
            maxLength={LONGEST_NOTE}
            dir="auto"
            value={posted(request, 'note')}
          />
          <Button>Save the note</Button>
        </StepForm>
      </div>
      <ol className="plain-list history">
        {history.map((entry) => (
          <li key={entry.id}>
            <div>
              {entry.note ? (
                <p className="their-words" dir="auto">
                  {entry.note}
                </p>
              ) : (
                <p>{entry.undoneAt ? <s>{entry.what}</s> : entry.what}</p>
              )}
              <p className="quiet">
                <Typed>{entry.who}</Typed>, {ukTimeInShort(entry.at)}
                {entry.undoneAt && ' (undone)'}
              </p>
              {cannotUnsend(record, entry) && (
                <p className="quiet">{cannotUnsend(record, entry)}</p>
              )}
            </div>
            <Undo record={record} entry={entry} />
          </li>
        ))}
        {record.source === 'website' && (
          <li>
            <div>
              <p>Came from the website</p>
              <p className="quiet">{ukTimeInShort(record.receivedAt)}</p>
            </div>
          </li>
        )}
      </ol>
    </Card>
  );
}
