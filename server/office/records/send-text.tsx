/** A text message, ready to send from the staff's own phone. They then say that it went. */
import type { ReactElement } from 'react';
import { isText, markTold } from '@/server/enrolment/class-messages';
import { stepsAt } from '@/server/enrolment/next-steps';
import { isInClassThatIsOff } from '@/server/enrolment/places';
import { STAGES } from '@/server/enrolment/stages';
import { recordFor, StepRefused } from '@/server/enrolment/take-step';
import { newsFor } from '@/server/enrolment/told';
import { draftText, type TextTopic } from '@/server/mail/texts';
import { phoneKey } from '@/server/store/search';
import type { Submission } from '@/server/store/submissions';
import { checksumOf } from '@/server/support/checksum';
import { recordHref } from '../shell/hrefs';
import { Button, Card, Notice, Typed } from '../shell/parts';
import {
  get,
  post,
  posted,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { smsHref } from './hrefs';
import { Name } from './person';
import { JustRecorded, RECORD, recordIn, StepForm, stepPage, submitStep } from './steps';

const TOPICS: Record<TextTopic, string> = {
  cancelled: 'The cancellation',
  change: 'The change',
  reminder: 'A reminder',
  other: 'Your message',
  offer: 'Offer a place',
  place: 'Confirm the place',
  hello: 'Hello',
};

/** Those that are true of this person now, with the most likely first. */
function topicsFor(record: Submission): TextTopic[] {
  const { class: item, textDue, stage, form, spam } = record;
  const news = newsFor(record, item);
  const isGoingAhead = !isInClassThatIsOff(record) && form === 'application' && !spam;
  const next = isGoingAhead ? stepsAt(record) : [];
  const due = textDue && (news ?? textDue.about);
  const isDueAPlace = STAGES[stage].place === 'held';
  const topics = [
    due,
    news,
    isDueAPlace && next.includes('place') && 'place',
    'hello',
    item && next.includes('offer') && 'offer',
    next.includes('place') && 'place',
  ] as const;
  return [...new Set(topics.filter((topic) => typeof topic === 'string'))];
}

function topicIn({ form, query }: OfficeRequest, record: Submission): TextTopic {
  const topics = topicsFor(record);
  return topics.find((topic) => topic === (form.get('about') ?? query.get('about'))) ?? topics[0]!;
}

function isMobile(phone: string): boolean {
  return /^7\d{9}$/.test(phoneKey(phone)) || /^(\+|00)(?!44)/.test(phone);
}

function textPage(request: OfficeRequest, refusal?: string): OfficeResponse {
  const record = recordIn(request);
  const { phone } = record.answers;
  const about = topicIn(request, record);
  const { text, translation, english } = draftText(about, record, request.manifest);
  const topics = topicsFor(record);
  const list = request.form.get('list') ?? request.query.get('list') ?? undefined;
  const content = (
    <>
      <JustRecorded request={request} record={record} isStep={isText} />
      {topics.length > 1 && (
        <nav aria-label="What to text about" className="chips">
          {topics.map((topic) => (
            <a
              key={topic}
              href={`${recordHref(record, 'text')}?about=${topic}`}
              aria-current={topic === about || undefined}
            >
              {TOPICS[topic]}
            </a>
          ))}
        </nav>
      )}
      {!phone && (
        <Notice tone="warning">They have no phone number. Tell them in person, or by post.</Notice>
      )}
      {phone && !isMobile(phone) && (
        <Notice tone="warning">
          {phone} may be a landline, which cannot take a text. Phone them instead.
        </Notice>
      )}
      <Card>
        {phone && (
          <p>
            <strong>To</strong> <Typed>{phone}</Typed>
          </p>
        )}
        <div className={english ? 'columns' : undefined}>
          <div>
            {translation && <h2>In {translation.name}</h2>}
            <p className="their-words to-copy" lang={translation?.code} dir={translation?.dir}>
              {text}
            </p>
          </div>
          {english && (
            <div>
              <h2>What it says</h2>
              <p className="their-words">{english}</p>
            </div>
          )}
        </div>
        {translation && (
          <p className="quiet">
            {request.manifest.learnerWords?.[translation.code]?.not_checked &&
              'Nobody has checked this translation. '}
            Any words that you added stay as you typed them.
          </p>
        )}
        {!translation && record.answers.language && (
          <p className="quiet">
            They speak <Typed>{record.answers.language}</Typed>, but this text is only in English.
          </p>
        )}
        {phone && (
          <>
            <p className="row">
              <Button look="main" href={smsHref(phone, text)}>
                Open it in my messages
              </Button>
              <a href={smsHref(phone, text, '&')}>On an iPhone</a>
            </p>
            <p className="quiet">
              If the words do not appear, tap them above to select them all, and copy them.
            </p>
          </>
        )}
      </Card>
      <StepForm record={record} to="text" hidden={{ about, list, draft: checksumOf(text) }}>
        <p>
          The office cannot tell whether it went, so say when it has.
          {about === 'place' && !STAGES[record.stage].isConfirmed && ' That confirms their place.'}
          {about === 'offer' && ' That keeps the place for them.'}
        </p>
        <div className="row">
          {phone && <Button>I have sent the text</Button>}
          {about !== 'hello' && (
            <Button name="how" value="other">
              I told them another way
            </Button>
          )}
        </div>
      </StepForm>
    </>
  );
  return stepPage('Send a text', record, content, { refusal });
}

function sayItWent(request: OfficeRequest): Promise<OfficeResponse> {
  return submitStep(
    request,
    (store, act) => {
      const record = recordFor(store, act);
      const about = topicIn(request, record);
      if (posted(request, 'draft') !== checksumOf(draftText(about, record, request.manifest).text))
        throw new StepRefused('The details changed while you had this open. Send this newer text.');
      return markTold(store, act, about, posted(request, 'how') === 'other' ? 'other' : 'text');
    },
    textPage,
  );
}

export const textRoutes: OfficeRoute[] = [
  get(`${RECORD}/text`, textPage),
  post(`${RECORD}/text`, sayItWent),
];

/** For a row of a list of people to text. `list` is that list's address. */
export function TextButton({ record, list }: { record: Submission; list: string }): ReactElement {
  return (
    <div className="row contact">
      <Button href={`${recordHref(record, 'text')}?${new URLSearchParams({ list })}`}>
        {record.answers.phone ? 'Text, and tick off' : 'Tell them, and tick off'}
        <span className="visually-hidden">
          : <Name record={record} />
        </span>
      </Button>
    </div>
  );
}
