import type { ReactElement } from 'react';
import type { Contact } from '@/lib/forms/settings';
import { Button, Card, Facts, Field, Heading, Notice, PostForm, PrintHint } from '../shell/parts';

/** A form or a payment, with enough to tell whose it is. */
export interface Summary {
  name: 'form' | 'payment';
  value: string;
  label: string;
  details: string[];
}

export interface Held {
  title: string;
  parts: { title: string; facts: [string, string][] }[];
}

const PEOPLE = '/office/people';
const BACK = { href: PEOPLE, label: 'Copy or erase' };

function Described({ label, details }: Summary): ReactElement {
  return (
    <span>
      <strong>{label}</strong>
      {details.map((line, index) => (
        <span key={index} className="quiet">
          {line}
        </span>
      ))}
    </span>
  );
}

interface ChooseProps {
  text?: string;
  /** Missing until there has been a search. */
  found?: Summary[];
  ticked?: string;
  hasMore: boolean;
}

export function Choose({ text, found, ticked, hasMore }: ChooseProps): ReactElement {
  return (
    <div className="readable flow">
      <Heading
        back={{ href: '/office/forms', label: 'All forms' }}
        lead="Anyone can ask for a copy of what you hold on them, or ask you to erase it. Check who they are first, and answer within one month."
      >
        Copy or erase a person’s details
      </Heading>
      <PostForm action={PEOPLE}>
        <Field name="text" label="Their name, phone number, email or reference" value={text} />
        <Button look={found?.length ? 'quiet' : 'main'}>Find their records</Button>
      </PostForm>
      {found?.length === 0 && (
        <Notice>Nothing is held under that. Try their phone number, or another spelling.</Notice>
      )}
      {hasMore && <Notice tone="warning">There are too many to show. Type more of it.</Notice>}
      {found && found.length > 0 && (
        <form action={`${PEOPLE}/copy`} className="card flow">
          <fieldset className="field">
            <legend>Tick the records that are theirs</legend>
            <p className="quiet">Families and caseworkers can share an email address or a phone.</p>
            {found.map((record) => (
              <label key={record.value} className="choice">
                <input
                  type="checkbox"
                  name={record.name}
                  value={record.value}
                  defaultChecked={found.length === 1 || record.value === ticked}
                />
                <Described {...record} />
              </label>
            ))}
          </fieldset>
          <div className="row">
            <Button look="main">See a copy to print</Button>
            <Button formAction={`${PEOPLE}/erase`}>Erase…</Button>
          </div>
        </form>
      )}
    </div>
  );
}

interface CopyProps {
  held: Held[];
  contact: Contact;
  day: string;
  keptFor: string;
}

export function HeldCopy({ held, contact, day, keptFor }: CopyProps): ReactElement {
  return (
    <div className="readable flow">
      <div className="screen-only">
        <Notice tone="warning">
          Read this before you hand it over: a note may name someone else. Add anything that you
          hold in your mailbox or on paper.
        </Notice>
      </div>
      <Heading
        back={BACK}
        lead={`All that ${contact.name}’s website held in these records on ${day}.`}
      >
        Your information
      </Heading>
      <PrintHint />
      {held.map(({ title, parts }, index) => (
        <Card key={index} title={title}>
          {parts.map((part) => (
            <div key={part.title}>
              <h3>{part.title}</h3>
              <div className="typed">
                <Facts facts={part.facts} />
              </div>
            </div>
          ))}
        </Card>
      ))}
      <p>
        We keep a form for {keptFor}. The privacy notice on our website says why we hold it, who
        receives it, your rights, and how to complain. To correct or erase anything, phone{' '}
        {contact.phone} or email {contact.email}.
      </p>
    </div>
  );
}

interface PreviewProps {
  records: Summary[];
  seal: string;
  changed: boolean;
  backupDays: number;
}

export function ErasePreview({ records, seal, changed, backupDays }: PreviewProps): ReactElement {
  const these = records.length === 1 ? 'this record' : `these ${records.length} records`;
  return (
    <div className="readable flow">
      <Heading back={BACK}>Erase {these}?</Heading>
      {changed && (
        <Notice tone="bad">
          Nothing was erased, because a record changed while you had this open. Check it again.
        </Notice>
      )}
      <ul className="plain-list card flow described">
        {records.map((record) => (
          <li key={record.value}>
            <Described {...record} />
          </li>
        ))}
      </ul>
      <Notice tone="warning">
        <p>
          <strong>This cannot be undone.</strong> The answers, notes, history, emails and payments
          all go, and they leave the class lists and the report.
        </p>
        <p>
          No money is refunded, so note anything that your accounts need first. Stripe keeps its own
          record, and nightly backups keep a copy for {backupDays} days.
        </p>
      </Notice>
      <PostForm action={`${PEOPLE}/erase`} hidden={{ seal }} className="row">
        <Button look="danger">Erase {these} for good</Button>
        <Button href={PEOPLE}>Do not erase</Button>
        {records.map(({ name, value }) => (
          <input key={value} type="hidden" {...{ name, value }} />
        ))}
      </PostForm>
    </div>
  );
}
