/** "Ask for the deposit" and "Confirm the place". Staff read the message, and may change it. */
import { tidyLine, tidyLines } from '@/lib/forms/tidy';
import { FORM_NOUNS } from '@/server/enrolment/describe';
import { money, shortfallOf, takesDeposit } from '@/server/enrolment/money';
import { isClassFull } from '@/server/enrolment/places';
import { STAGES } from '@/server/enrolment/stages';
import * as steps from '@/server/enrolment/steps';
import { recordFor, StepRefused } from '@/server/enrolment/take-step';
import { isAddressRefused } from '@/server/enrolment/to-do';
import { cardLink, draftLetter } from '@/server/mail/letters';
import type { LetterName } from '@/server/store/outbox';
import type { Submission } from '@/server/store/submissions';
import { checksumOf } from '@/server/support/checksum';
import { recordHref } from '../shell/hrefs';
import { Button, Card, Field, Notice, Typed } from '../shell/parts';
import {
  get,
  notFound,
  post,
  posted,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { mailHref } from './hrefs';
import { ContactButtons, LanguageTag } from './person';
import { RECORD, recordIn, StepButton, StepForm, stepPage, submitStep } from './steps';
import { CHECK_ADDRESS } from './warnings';

const WORDS = {
  deposit: { title: 'Ask for the deposit', byHand: 'I have asked them myself' },
  place: { title: 'Confirm the place', byHand: 'I have told them myself' },
};

function cautions(
  name: LetterName,
  record: Submission,
  { manifest, store }: OfficeRequest,
): string[] {
  const { answers, stage, reference } = record;
  const { fee, deposit } = record.course ?? {};
  const chosen = record.class;
  const rest = shortfallOf(record);
  const owes = takesDeposit(record) && STAGES[stage].awaitsDeposit && rest === 0;
  return [
    isAddressRefused(store, record) && CHECK_ADDRESS,
    isClassFull(store, record) && 'Their class is full.',
    chosen && chosen.course !== answers.coursename && 'Their class belongs to another course.',
    chosen?.unlisted && 'Their class is not on the website. Check that it is going ahead.',
    !chosen && 'They are in no class, so the message gives no dates.',
    name === 'place' && owes && 'They have not paid a deposit.',
    name === 'place' && rest > 0 && `They still owe ${money(rest)} of the deposit.`,
    name === 'deposit' &&
      rest === 0 &&
      !(fee && deposit) &&
      'The website does not give both the fee and the deposit for this course. Tell them the amounts.',
    name === 'deposit' &&
      rest === 0 &&
      Boolean(answers.email) &&
      !cardLink(manifest, reference) &&
      'Card payments are not set up, so there is no link to pay by.',
  ].filter((caution) => typeof caution === 'string');
}

function applicationFor(name: LetterName, request: OfficeRequest): Submission {
  const record = recordIn(request);
  if (record.form !== 'application')
    throw notFound(`This is ${FORM_NOUNS[record.form]}, not an application.`);
  if (name === 'deposit' && !takesDeposit(record)) {
    throw notFound('This course takes no deposit. Go back and confirm the place.');
  }
  return record;
}

/** The draft's checksum is posted back, so that old dates or amounts are never sent or recorded. */
function isStale(name: LetterName, { form, manifest }: OfficeRequest, record: Submission): boolean {
  return form.has('draft') && form.get('draft') !== checksumOf(draftLetter(name, record, manifest));
}

/** What is left is the person's own words, and the details that have changed. */
function linesNotIn(draft: string, texts: string[]): string {
  const known = draft.split('\n');
  const lines = texts.flatMap((text) => tidyLines(text).split('\n'));
  return [...new Set(lines)].filter((line) => line && !known.includes(line)).join('\n');
}

function letterPage(name: LetterName, request: OfficeRequest, refusal?: string): OfficeResponse {
  const record = applicationFor(name, request);
  const { email } = record.answers;
  const draft = draftLetter(name, record, request.manifest);
  const { title, byHand } = WORDS[name];
  const toCheck = cautions(name, record, request);
  const canSend = Boolean(email && request.settings.smtpUrl);
  const hidden = { draft: checksumOf(draft) };
  const isRedrafted = isStale(name, request, record);
  const earlierText = linesNotIn(`${draft.subject}\n${draft.text}`, [
    posted(request, 'earlier'),
    ...(isRedrafted ? [posted(request, 'subject'), posted(request, 'text')] : []),
  ]);
  const toldByHand = (
    <StepButton
      record={record}
      to={name}
      hidden={{ ...hidden, by: 'hand' }}
      look={canSend ? 'quiet' : 'main'}
    >
      {byHand}
    </StepButton>
  );
  const content = (
    <>
      {toCheck.length > 0 && (
        <Notice tone="warning">
          {toCheck.map((caution) => (
            <p key={caution}>{caution}</p>
          ))}
          {!record.answers.class && (
            <p>
              <a href={recordHref(record, 'class')}>Choose a class first</a>
            </p>
          )}
        </Notice>
      )}
      {earlierText && (
        <details className="card" open>
          <summary>From your earlier draft</summary>
          <p className="quiet">
            These lines are not in the fresh draft below. Copy in any that you still want.
          </p>
          <p className="their-words">{earlierText}</p>
        </details>
      )}
      {canSend ? (
        <>
          <Card>
            <StepForm
              record={record}
              to={name}
              hidden={{ ...hidden, earlier: earlierText || undefined }}
            >
              <p>
                <strong>To</strong> <Typed>{email}</Typed>
              </p>
              <Field
                name="subject"
                label="Subject"
                value={isRedrafted ? draft.subject : posted(request, 'subject', draft.subject)}
              />
              <Field
                name="text"
                label="Message"
                hint="You can change it. Once it has gone, it cannot be unsent."
                rows={20}
                value={isRedrafted ? draft.text : posted(request, 'text', draft.text)}
              />
              <Button look="main">Send the email</Button>
            </StepForm>
          </Card>
          <p className="quiet">Spoken to them already? Save this step with no email.</p>
          {toldByHand}
        </>
      ) : (
        <Card>
          <p>
            <strong>
              {email ? 'The website cannot send email yet.' : 'They have no email address.'}
            </strong>{' '}
            {email
              ? 'Send this yourself, or phone them.'
              : 'Tell them this by phone, or print it for them.'}
          </p>
          {!email && (
            <div className="row screen-only">
              <ContactButtons record={record} />
              <LanguageTag record={record} />
            </div>
          )}
          <p className="their-words">{draft.text}</p>
          {email && (
            <p className="row">
              <a href={mailHref(email, draft.subject, draft.text)}>Open it in my own email</a>
            </p>
          )}
          <div className="screen-only">{toldByHand}</div>
        </Card>
      )}
    </>
  );
  const isForRest = name === 'deposit' && shortfallOf(record) > 0;
  return stepPage(isForRest ? 'Ask for the rest' : title, record, content, { refusal });
}

function send(name: LetterName, request: OfficeRequest): Promise<OfficeResponse> {
  applicationFor(name, request);
  const letter = {
    subject: tidyLine(posted(request, 'subject')),
    text: tidyLines(posted(request, 'text')),
  };
  return submitStep(
    request,
    (store, act) => {
      if (isStale(name, request, recordFor(store, act))) {
        throw new StepRefused(
          'The details changed while you had this open. Here is a fresh draft.',
        );
      }
      if (posted(request, 'by') === 'hand') return steps.tell(store, act, name);
      if (!letter.subject || !letter.text)
        throw new StepRefused('It needs a subject and a message.');
      return steps.tell(store, act, name, letter);
    },
    (_, refusal) => letterPage(name, request, refusal),
  );
}

export const letterRoutes: OfficeRoute[] = (['deposit', 'place'] as const).flatMap((name) => [
  get(`${RECORD}/${name}`, (request) => letterPage(name, request)),
  post(`${RECORD}/${name}`, (request) => send(name, request)),
]);
