/** A record's notes and history, each step with its Undo. */
import type { ReactElement } from 'react';
import { withNumbersInOrder } from '@/components/forms/numbers-in-order';
import { mailInWords } from '@/server/enrolment/describe';
import { LINK_REPLACED } from '@/server/enrolment/learner-steps';
import { STAGES } from '@/server/enrolment/stages';
import { canUndo } from '@/server/enrolment/take-step';
import type { HistoryEntry } from '@/server/store/history';
import type { Mail } from '@/server/store/outbox';
import type { Submission } from '@/server/store/submissions';
import { ukTimeInShort } from '@/server/support/time';
import { recordHref } from '../shell/hrefs';
import { Card, Typed, WithReferences } from '../shell/parts';
import type { OfficeRequest } from '../shell/route';
import { NoteForm, RecordButton } from './record-form';
import { whyNotSent } from './warnings';

interface Props {
  request: OfficeRequest;
  record: Submission;
  history: HistoryEntry[];
}

const CANNOT_UNSEND = 'Undo cannot unsend it.';

function Undo({ record, entry }: { record: Submission; entry: HistoryEntry }): ReactElement | null {
  if (!canUndo(record, entry)) return null;
  return (
    <RecordButton record={record} to="undo" name="entry" value={entry.id}>
      {entry.note ? 'Remove' : 'Undo'}
      <span className="visually-hidden">: {entry.note ? 'this note' : entry.what}</span>
    </RecordButton>
  );
}

/** Says what the last step did, at the top of the page that it leads to. It is green only if all of it happened. */
export function JustDone({ entry, ...props }: Props & { entry: HistoryEntry }): ReactElement {
  const { record, history } = props;
  const mail = props.request.store.outbox.find(entry.mailId);
  const trouble = mail && whyNotSent(mail);
  const sentences = [
    trouble ?? (mail && `The email has gone. ${CANNOT_UNSEND}`),
    STAGES[record.stage].isConfirmed &&
      entry.change?.['answers.class'] &&
      'They have not been told of this.',
    record.token &&
      ['answers.email', 'answers.phone'].some((key) => entry.change?.[key]?.[0]) &&
      `If that is another address or number, their old link has ended. Text or email them the new one.${record.joining ? ' Check that their joining form came from them.' : ''}`,
    !entry.note &&
      history.some(({ at, note }) => note && at === entry.at) &&
      'Your note is saved too.',
  ];
  return (
    <div className={`notice notice-${trouble ? 'warning' : 'good'} just-done screen-only`}>
      <p role="status">
        <strong>{entry.what}.</strong> {sentences.filter(Boolean).join(' ')}
      </p>
      <div className="row">
        <Undo record={record} entry={entry} />
        {entry.what === LINK_REPLACED && (
          <a href={`${recordHref(record, 'text')}?about=hello`}>Send them the new link</a>
        )}
        <a href="/office/">Back to the to-do list</a>
      </div>
    </div>
  );
}

function MailLine({ mail, mayUndo }: { mail?: Mail; mayUndo: boolean }): ReactElement | null {
  if (!mail) return null;
  return (
    <p className="quiet">
      Its email: {mailInWords(mail)}. {mail.state === 'sent' && mayUndo && CANNOT_UNSEND}
    </p>
  );
}

export function NotesAndHistory({ request, record, history }: Props): ReactElement {
  return (
    <Card title="Notes and history">
      <div className="screen-only">
        <NoteForm request={request} record={record} newestEntry={history[0]?.id ?? 0} />
      </div>
      <ol className="plain-list history">
        {history.map((entry) => (
          <li key={entry.id}>
            <div>
              {entry.note ? (
                <p className="their-words" dir="auto">
                  {withNumbersInOrder(entry.note)}
                </p>
              ) : (
                <p>
                  {entry.undoneAt ? (
                    <s>{entry.what}</s>
                  ) : (
                    <WithReferences>{entry.what}</WithReferences>
                  )}
                </p>
              )}
              <p className="quiet">
                <Typed>{entry.who}</Typed>, {ukTimeInShort(entry.at)}
                {entry.undoneAt && ' (undone)'}
              </p>
              <MailLine
                mail={request.store.outbox.find(entry.mailId)}
                mayUndo={canUndo(record, entry)}
              />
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
