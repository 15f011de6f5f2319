/** The parts that show one person wherever they appear: their name, their tags and how to reach them. */
import type { ReactElement } from 'react';
import { readTopic, TOPICS } from '@/lib/forms/definitions';
import { REQUESTS } from '@/server/enrolment/describe';
import { givenInWords } from '@/server/enrolment/help';
import { shortfallOf } from '@/server/enrolment/money';
import { STAGES } from '@/server/enrolment/stages';
import { DUE_SOON, replyBy } from '@/server/enrolment/to-do';
import { fullName } from '@/server/store/search';
import type { Submission } from '@/server/store/submissions';
import { knownLanguage } from '@/server/support/languages';
import { plural } from '@/server/support/reporting';
import { DAY, HOUR, MINUTE } from '@/server/support/time';
import { recordHref } from '../shell/hrefs';
import { Button, Tag, Typed, type Tone } from '../shell/parts';
import { dialHref, mailHref } from './hrefs';

export function Name({ record: { answers } }: { record: Submission }): ReactElement {
  return <Typed>{fullName(answers)}</Typed>;
}

export function RecordLink({ record }: { record: Submission }): ReactElement {
  return (
    <a href={recordHref(record)} className="reference">
      {record.reference}
    </a>
  );
}

/** How far a moment is from now, either way. */
export function timeFromNow(moment: number): string {
  const time = Math.abs(moment - Date.now());
  if (time < HOUR) return plural(Math.max(Math.floor(time / MINUTE), 1), 'minute');
  if (time <= 2 * DAY) return plural(Math.floor(time / HOUR), 'hour');
  return plural(Math.floor(time / DAY), 'day');
}

export function StageTag({ record }: { record: Submission }): ReactElement {
  const { stage, spam, doneAt } = record;
  if (spam) return <Tag>{doneAt ? 'Spam' : 'Possible spam'}</Tag>;
  // An earlier release took any payment for the whole deposit.
  if (stage === 'paid' && shortfallOf(record) > 0) return <Tag tone="info">Part paid</Tag>;
  return <Tag tone={STAGES[stage].tone}>{STAGES[stage].label}</Tag>;
}

/** Whoever phones should know their language before dialling. */
export function LanguageTag({ record: { answers } }: { record: Submission }): ReactElement | null {
  if (!answers.language) return null;
  return (
    <Tag tone="info">
      Speaks <Typed>{knownLanguage(answers.language) ?? answers.language}</Typed>
    </Tag>
  );
}

export function TopicTag({ record }: { record: Submission }): ReactElement | null {
  const topic = readTopic(record.answers.topic);
  if (!topic) return null;
  return record.isGiven ? (
    <Tag tone="good">{givenInWords(record)}</Tag>
  ) : (
    <Tag>{TOPICS[topic]}</Tag>
  );
}

export function RequestTags({ record }: { record: Submission }): ReactElement[] {
  return record.requests.map((request) => (
    <Tag key={request} tone="warning">
      {REQUESTS[request]}
    </Tag>
  ));
}

function urgencyOf(deadline: number): Tone {
  const left = deadline - Date.now();
  return left <= 0 ? 'bad' : left <= DUE_SOON ? 'warning' : 'plain';
}

export function TimeLeft({ record }: { record: Submission }): ReactElement | null {
  if (record.doneAt !== null || record.spam) return null;
  const tone = urgencyOf(replyBy(record));
  return (
    <Tag
      tone={tone}
    >{`${timeFromNow(replyBy(record))} ${tone === 'bad' ? 'overdue' : 'left'}`}</Tag>
  );
}

export function ContactButtons({ record }: { record: Submission }): ReactElement {
  const { phone, email } = record.answers;
  return (
    <div className="row contact screen-only">
      {phone && <Button href={dialHref(phone)}>Call {phone}</Button>}
      {phone && (
        <Button href={recordHref(record, 'text')}>
          Text<span className="visually-hidden"> {phone}</span>
        </Button>
      )}
      {email && (
        <Button href={mailHref(email, `Your ${record.form} ${record.reference}`)}>
          Email
          <span className="visually-hidden"> {email}</span>
        </Button>
      )}
    </div>
  );
}
