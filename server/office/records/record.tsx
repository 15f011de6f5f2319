/** One record's page: what to do next, its answers, its e-mails, and who did what. */
import type { ReactElement, ReactNode } from 'react';
import { withNumbersInOrder } from '@/components/forms/numbers-in-order';
import { TOPICS, type Topic } from '@/lib/forms/definitions';
import {
  classInWords,
  FORM_TITLES,
  MAIL_TITLES,
  mailInWords,
  OUTCOMES,
  questionsOf,
} from '@/server/enrolment/describe';
import { StepRefused, undoStep, type Act } from '@/server/enrolment/take-step';
import { outdatedDetails } from '@/server/enrolment/told';
import type { Store } from '@/server/store/store';
import type { Submission } from '@/server/store/submissions';
import { ukTimeInShort } from '@/server/support/time';
import { classHref, recordHref } from '../shell/hrefs';
import { Card, Facts, Heading, Notice, Tag, Typed } from '../shell/parts';
import {
  get,
  notFound,
  page,
  post,
  posted,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { Money } from './Money';
import { NextStep } from './NextStep';
import { JustDone, NotesAndHistory } from './NotesAndHistory';
import { onePressStep, STEP_SCREENS } from './one-press';
import {
  ContactButtons,
  LanguageTag,
  Name,
  RecordLink,
  StageTag,
  TimeLeft,
  TopicTag,
} from './person';
import { RecordButton, saveNote } from './record-form';
import { RecordList } from './RecordList';
import { RECORD, recordIn, RefusalNotice, submitStep } from './steps';
import { JoiningCard, LinkCard, Requests } from './TheirPage';
import { warningsAbout, whyNotSent } from './warnings';

interface Props {
  request: OfficeRequest;
  record: Submission;
}

function classFacts(record: Submission): [string, ReactNode][] {
  const item = record.class;
  const told = outdatedDetails(record);
  const now = item ? (
    <>
      <a href={classHref(item.name)}>{item.label}</a>
      {item.cancelled ? ' (cancelled)' : item.unlisted && ' (not on the website)'}
    </>
  ) : (
    <Typed>{classInWords(record)}</Typed>
  );
  if (!told) return [['Class', now]];
  const otherwise = (
    <>
      {told} <Tag tone="warning">No longer true</Tag>
    </>
  );
  return [
    ['Class', now],
    ['Last told', otherwise],
  ];
}

function TheirAnswers({ record }: Pick<Props, 'record'>): ReactElement {
  const { answers } = record;
  const facts = questionsOf(record)
    .filter(({ type }) => type !== 'textarea')
    .flatMap(({ name, label }): [string, ReactNode][] => {
      const answer = answers[name] ? (
        <Typed>{name === 'topic' ? TOPICS[answers.topic as Topic] : answers[name]}</Typed>
      ) : (
        <span className="quiet">Not given</span>
      );
      return [[label, answer], ...(name === 'coursename' ? classFacts(record) : [])];
    });
  return (
    <Card title="Their answers">
      <Facts facts={facts} />
      <div className="row screen-only">
        <RecordButton record={record} value="answers">
          Correct an answer
        </RecordButton>
      </div>
    </Card>
  );
}

function Mails({ request: { store }, record }: Props): ReactElement | null {
  const mails = store.outbox.about(record.id).reverse();
  if (mails.length === 0) return null;
  return (
    <Card title="Emails">
      <ul className="plain-list ledger">
        {mails.map((mail) => {
          const letter = store.outbox.letter(mail.id);
          const hasFailed = ['refused', 'rejected', 'expired', 'capped'].includes(mail.state);
          return (
            <li key={mail.id}>
              <p>
                <strong>{MAIL_TITLES[mail.audience]}:</strong>{' '}
                <span className={hasFailed ? 'error' : undefined}>{mailInWords(mail)}</span>
              </p>
              <p className="quiet">{ukTimeInShort(mail.queuedAt)}</p>
              {mail.reason && mail.state !== 'sent' && (
                <details>
                  <summary>What to tell whoever looks after the website</summary>
                  <p className="their-words">{mail.reason}</p>
                </details>
              )}
              {letter && (
                <details>
                  <summary>Read it</summary>
                  <p className="their-words">{`${letter.subject}\n\n${letter.text}`}</p>
                </details>
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

function Owner({ request: { person }, record }: Props): ReactElement {
  const isMine = record.owner === person.name;
  return (
    <div className="card owner screen-only">
      <p>
        {isMine
          ? 'You have this one.'
          : `${record.owner ?? 'Nobody'} has this one${record.owner ? '' : ' yet'}.`}
      </p>
      <RecordButton record={record} value={isMine ? 'hand-back' : 'take'}>
        {isMine ? 'Hand it back' : record.owner ? 'Take it over' : 'Take it on'}
      </RecordButton>
    </div>
  );
}

function recordPage(request: OfficeRequest, refusal?: string): OfficeResponse {
  const { store, query } = request;
  const record = recordIn(request);
  const history = store.history.of(record.id);
  const justDone = history.find(({ id, undoneAt }) => `${id}` === query.get('step') && !undoneAt);
  const justSent = store.outbox.find(justDone?.mailId);
  // The notice at the top has already said what became of that mail.
  const warnings = warningsAbout(record, store).filter(
    ([, detail]) => !justSent || detail !== whyNotSent(justSent),
  );
  const related = store.lists.related(record);
  const linked = store.submissions.linkedTo(record);
  const title = `${FORM_TITLES[record.form]} ${record.reference}`;
  return page(
    title,
    <>
      <RefusalNotice>{refusal}</RefusalNotice>
      {justDone && (
        <JustDone request={request} record={record} history={history} entry={justDone} />
      )}
      <div className="record-top">
        <div>
          <Heading lead={[title, record.answers.coursename].filter(Boolean).join(' · ')}>
            <Name record={record} />
          </Heading>
          <p className="tags">
            <StageTag record={record} />
            {record.outcome && <Tag tone="info">{OUTCOMES[record.outcome]}</Tag>}
            <TopicTag record={record} />
            <TimeLeft record={record} />
            <LanguageTag record={record} />
            {!record.answers.email && <Tag>No email address</Tag>}
          </p>
        </div>
        <ContactButtons record={record} />
      </div>
      <Requests record={record} />
      {warnings.map(([label, detail]) => (
        <Notice key={label} tone="warning">
          {detail}
        </Notice>
      ))}
      {linked && linked.form !== 'application' && (
        <p>
          They first {linked.form === 'callback' ? 'asked for a call' : 'sent an enquiry'}:{' '}
          <RecordLink record={linked} />. Any notes from then are there.
        </p>
      )}
      {record.answers.text && (
        <Card title="Their message">
          <p className="their-words" dir="auto">
            {withNumbersInOrder(record.answers.text)}
          </p>
        </Card>
      )}
      <div className="record">
        <div className="flow">
          <NextStep request={request} record={record} />
          <Owner request={request} record={record} />
          <NotesAndHistory request={request} record={record} history={history} />
        </div>
        <div className="flow">
          <TheirAnswers record={record} />
          <JoiningCard request={request} record={record} />
          <Money request={request} record={record} />
          <Mails request={request} record={record} />
          <LinkCard request={request} record={record} />
          {related.length > 0 && (
            <section className="task">
              <h2>Other forms with this phone or email</h2>
              <RecordList request={request} records={related} />
            </section>
          )}
          <p className="row screen-only">
            <a href={`/office/people?form=${record.reference}`}>Copy or erase their details</a>
          </p>
        </div>
      </div>
    </>,
  );
}

/** Takes the step and saves any note in one commit, so that a refusal leaves the note in its box. */
function submitWithNote(
  request: OfficeRequest,
  step: (store: Store, act: Act) => number,
): Promise<OfficeResponse> {
  return submitStep(
    request,
    (store, act) =>
      store.commit(() => {
        const now = Date.now();
        saveNote(request, store, { ...act, now });
        return step(store, { ...act, now });
      }),
    recordPage,
  );
}

async function saveNoteAndOpen(request: OfficeRequest, href: string): Promise<OfficeResponse> {
  const record = recordIn(request);
  const act = { reference: record.reference, who: request.person.name };
  try {
    const hasNote = posted(request, 'note') !== '';
    const entry =
      hasNote && (await request.receiver.write((store) => saveNote(request, store, act)));
    return redirect(href, entry ? 'Your note is saved.' : undefined);
  } catch (error) {
    if (!(error instanceof StepRefused)) throw error;
    return { ...recordPage(request, error.message), status: 409 } as OfficeResponse;
  }
}

function pressButton(request: OfficeRequest): Promise<OfficeResponse> {
  const name = posted(request, 'do');
  const record = recordIn(request);
  if (STEP_SCREENS.includes(name)) return saveNoteAndOpen(request, recordHref(record, name));
  if (name === 'became')
    return saveNoteAndOpen(request, recordHref({ reference: record.became ?? record.reference }));
  const step = onePressStep(name);
  if (!step) throw notFound();
  return submitWithNote(request, step);
}

function undo(request: OfficeRequest): Promise<OfficeResponse> {
  const entry = Number(posted(request, 'entry'));
  return submitWithNote(request, (store, act) => undoStep(store, act, entry));
}

function addNote(request: OfficeRequest): Promise<OfficeResponse> {
  return submitStep(
    request,
    (store, act) => {
      const entry = saveNote(request, store, act);
      if (!entry) throw new StepRefused('The note was empty. Type it, then save it.');
      return entry;
    },
    recordPage,
  );
}

export const recordRoutes: OfficeRoute[] = [
  get(RECORD, recordPage),
  post(`${RECORD}/step`, pressButton),
  post(`${RECORD}/undo`, undo),
  post(`${RECORD}/note`, addNote),
];
