/** One form: what to do next, its answers, its e-mails, and who did what. */
import type { ReactElement, ReactNode } from 'react';
import { tidyLines } from '@/lib/forms/tidy';
import { FORM_TITLES, MAIL_TITLES, mailInWords, questionsOf } from '@/server/enrolment/describe';
import { canUndo, Refused } from '@/server/enrolment/steps';
import type { HistoryEntry } from '@/server/store/history';
import { METHODS, money } from '@/server/store/payments';
import type { Submission } from '@/server/store/submissions';
import { ukTimeInShort } from '@/server/support/time';
import { Button, Card, Facts, Field, Heading, Notice, Tag } from '../shell/parts';
import { notFound, page, type OfficeRoute, type Outcome, type Visit } from '../shell/route';
import {
  get,
  post,
  RECORD,
  recordIn,
  RefusalNotice,
  StepButton,
  StepForm,
  takeStep,
  typed,
} from './acting';
import { NextStep, ONE_PRESS } from './next-step';
import {
  classHref,
  ContactButtons,
  FormList,
  LanguageTag,
  Name,
  recordHref,
  StageTag,
  TimeLeft,
  Typed,
  warningsAbout,
} from './person';

const LONGEST_NOTE = 5000;

interface Props {
  visit: Visit;
  form: Submission;
}

function Undo({ form, entry }: { form: Submission; entry: HistoryEntry }): ReactElement | null {
  if (!canUndo(form, entry)) return null;
  return (
    <StepButton form={form} to="undo" hidden={{ entry: entry.id }}>
      {entry.note ? 'Remove' : 'Undo'}
      <span className="visually-hidden">: {entry.note ? 'this note' : entry.what}</span>
    </StepButton>
  );
}

function cannotUnsend(form: Submission, entry: HistoryEntry): string | undefined {
  return entry.mailId && canUndo(form, entry)
    ? 'Undo cannot unsend an email that has gone.'
    : undefined;
}

function JustDone({ form, entry }: { form: Submission; entry: HistoryEntry }): ReactElement {
  const moved = form.stage === 'confirmed' && entry.change?.['answers.class'];
  return (
    <div className="notice notice-good just-done screen-only">
      <p role="status">
        <strong>{entry.what}.</strong> {cannotUnsend(form, entry)}
        {moved && 'They have not been told of this.'}
      </p>
      <div className="row">
        <Undo form={form} entry={entry} />
        <a href="/office/">Back to the to-do list</a>
      </div>
    </div>
  );
}

function Answers({ visit, form }: Props): ReactElement {
  const { answers, classLabel } = form;
  const isListed = visit.manifest.classes?.some(({ name }) => name === answers.class);
  const className = classLabel ?? <Typed>{answers.class || 'Any date'}</Typed>;
  const facts = questionsOf(form)
    .filter(({ type }) => type !== 'textarea')
    .flatMap(({ name, label }): [string, ReactNode][] => {
      const answer = answers[name] ? (
        <Typed>{answers[name]}</Typed>
      ) : (
        <span className="quiet">Not given</span>
      );
      if (name !== 'coursename') return [[label, answer]];
      return [
        [label, answer],
        ['Class', isListed ? <a href={classHref(answers.class!)}>{className}</a> : className],
      ];
    });
  return (
    <Card title="Their answers">
      <Facts facts={facts} />
      <div className="row screen-only">
        <Button href={recordHref(form, 'answers')}>Correct an answer</Button>
      </div>
    </Card>
  );
}

function NotesAndHistory({
  visit,
  form,
  history,
}: Props & { history: HistoryEntry[] }): ReactElement {
  return (
    <Card title="Notes and history">
      <div className="screen-only">
        <StepForm form={form} to="note">
          <Field
            name="note"
            label="Add a note"
            hint="They have the right to ask to see it."
            rows={2}
            maxLength={LONGEST_NOTE}
            dir="auto"
            value={typed(visit, 'note')}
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
              {cannotUnsend(form, entry) && <p className="quiet">{cannotUnsend(form, entry)}</p>}
            </div>
            <Undo form={form} entry={entry} />
          </li>
        ))}
        {form.source === 'website' && (
          <li>
            <div>
              <p>Came from the website</p>
              <p className="quiet">{ukTimeInShort(form.receivedAt)}</p>
            </div>
          </li>
        )}
      </ol>
    </Card>
  );
}

function Mails({ visit: { store }, form }: Props): ReactElement | null {
  const mails = store.outbox.about(form.id).reverse();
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

function Payments({ visit: { store }, form }: Props): ReactElement | null {
  const payments = store.payments.of(form.id);
  if (payments.length === 0) return null;
  return (
    <Card title="Payments">
      <ul className="plain-list ledger">
        {payments.map(({ id, pence, currency, method, payer, receivedAt }) => (
          <li key={id}>
            <p>
              <strong>{money(pence, currency)}</strong> {METHODS[method]}
              {payer && (
                <>
                  , from <Typed>{payer}</Typed>
                </>
              )}
            </p>
            <p className="quiet">{ukTimeInShort(receivedAt)}</p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Owner({ visit: { person }, form }: Props): ReactElement {
  const isMine = form.owner === person.name;
  return (
    <div className="card owner screen-only">
      <p>
        {isMine
          ? 'You have this one.'
          : `${form.owner ?? 'Nobody'} has this one${form.owner ? '' : ' yet'}.`}
      </p>
      <StepButton form={form} to="step" hidden={{ do: isMine ? 'hand-back' : 'take' }}>
        {isMine ? 'Hand it back' : form.owner ? 'Take it over' : 'Take it on'}
      </StepButton>
    </div>
  );
}

function record(visit: Visit, refusal?: string): Outcome {
  const { store, manifest, query } = visit;
  const form = recordIn(visit);
  const props = { visit, form };
  const history = store.history.of(form.id);
  const justDone = history.find(({ id, undoneAt }) => `${id}` === query.get('step') && !undoneAt);
  const related = store.lists.related(form);
  const linked = store.linkedTo(form);
  const title = `${FORM_TITLES[form.form]} ${form.reference}`;
  return page(
    title,
    <>
      <RefusalNotice>{refusal}</RefusalNotice>
      {justDone && <JustDone form={form} entry={justDone} />}
      <div className="record-top">
        <div>
          <Heading lead={[title, form.answers.coursename].filter(Boolean).join(' · ')}>
            <Name form={form} />
          </Heading>
          <p className="tags">
            <StageTag form={form} />
            <TimeLeft form={form} />
            <LanguageTag form={form} />
            {!form.answers.email && <Tag>No email address</Tag>}
          </p>
        </div>
        <ContactButtons form={form} />
      </div>
      {warningsAbout(form, store, manifest).map(([label, detail]) => (
        <Notice key={label} tone="warning">
          {detail}
        </Notice>
      ))}
      {linked?.form === 'callback' && (
        <p>
          They first asked for a call: <a href={recordHref(linked)}>{linked.reference}</a>. Any
          notes from then are there.
        </p>
      )}
      {form.answers.text && (
        <Card title="Their message">
          <p className="their-words" dir="auto">
            {form.answers.text}
          </p>
        </Card>
      )}
      <div className="record">
        <div className="flow">
          <NextStep {...props} />
          <Owner {...props} />
          <NotesAndHistory {...props} history={history} />
        </div>
        <div className="flow">
          <Answers {...props} />
          <Payments {...props} />
          <Mails {...props} />
          {related.length > 0 && (
            <section className="task">
              <h2>Other forms with this phone or email</h2>
              <FormList visit={visit} forms={related} />
            </section>
          )}
          <p className="row screen-only">
            <a href={`/office/people?form=${form.reference}`}>Copy or erase their details</a>
          </p>
        </div>
      </div>
    </>,
  );
}

export const recordRoutes: OfficeRoute[] = [
  get(RECORD, record),
  post(`${RECORD}/step`, (visit) => {
    const [, step] = Object.entries(ONE_PRESS).find(([name]) => name === typed(visit, 'do')) ?? [];
    if (!step) throw notFound();
    return takeStep(visit, step, record);
  }),
  post(`${RECORD}/undo`, (visit) =>
    takeStep(visit, (steps, act) => steps.undo(act, Number(typed(visit, 'entry'))), record),
  ),
  post(`${RECORD}/note`, (visit) =>
    takeStep(
      visit,
      (steps, act) => {
        const note = tidyLines(typed(visit, 'note'));
        if (!note) throw new Refused('The note was empty. Type it, then save it.');
        if (note.length > LONGEST_NOTE) throw new Refused('The note is too long. Save it as two.');
        return steps.addNote(act, note);
      },
      record,
    ),
  ),
];
