/** The parts that show one person wherever they appear: their name, their tags and how to reach them. */
import type { ReactElement } from 'react';
import { STAGES } from '@/server/enrolment/stages';
import { DUE_SOON, replyBy } from '@/server/enrolment/to-do';
import { fullName } from '@/server/store/search';
import type { Submission } from '@/server/store/submissions';
import { plural } from '@/server/support/reporting';
import { DAY, HOUR, MINUTE } from '@/server/support/time';
import { Button, Tag, Typed, type Tone } from '../shell/parts';
import { dialHref, mailHref } from './hrefs';

export function Name({ record: { answers } }: { record: Submission }): ReactElement {
  return <Typed>{fullName(answers)}</Typed>;
}

/** How far a moment is from now, either way. */
export function timeFromNow(moment: number): string {
  const time = Math.abs(moment - Date.now());
  if (time < HOUR) return plural(Math.max(Math.floor(time / MINUTE), 1), 'minute');
  if (time <= 2 * DAY) return plural(Math.floor(time / HOUR), 'hour');
  return plural(Math.floor(time / DAY), 'day');
}

export function StageTag({
  record: { stage, spam, doneAt },
}: {
  record: Submission;
}): ReactElement {
  if (spam) return <Tag>{doneAt ? 'Spam' : 'Possible spam'}</Tag>;
  return <Tag tone={STAGES[stage].tone}>{STAGES[stage].label}</Tag>;
}

/** Whoever phones should know their language before dialling. */
export function LanguageTag({ record: { answers } }: { record: Submission }): ReactElement | null {
  if (!answers.language) return null;
  return (
    <Tag tone="info">
      Speaks <Typed>{answers.language}</Typed>
    </Tag>
  );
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
      {email && (
        <Button href={mailHref(email, `Your ${record.form} ${record.reference}`)}>
          Email
          <span className="visually-hidden"> {email}</span>
        </Button>
      )}
    </div>
  );
}
