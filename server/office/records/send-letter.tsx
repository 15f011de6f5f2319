/** "Ask for the deposit", "Offer them a place" and "Confirm the place". Staff read the message, and may change it. */
import { tidyLine, tidyLines } from '@/lib/forms/tidy';
import { FORM_NOUNS } from '@/server/enrolment/describe';
import { money, shortfallOf, takesDeposit } from '@/server/enrolment/money';
import { buttonFor } from '@/server/enrolment/next-steps';
import {
  CLASS_IS_CANCELLED,
  hasRoom,
  isClassFull,
  isOff,
  waitingList,
} from '@/server/enrolment/places';
import { STAGES } from '@/server/enrolment/stages';
import * as steps from '@/server/enrolment/steps';
import { recordFor, StepRefused } from '@/server/enrolment/take-step';
import { isAddressRefused } from '@/server/enrolment/to-do';
import { cardLink, draftLetter } from '@/server/mail/letters';
import type { LetterName } from '@/server/store/outbox';
import type { Store } from '@/server/store/store';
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

const BY_HAND: Record<LetterName, string> = {
  deposit: 'I have asked them myself',
  place: 'I have told them myself',
  offer: 'I have offered it myself',
};

function isFirstInLine(store: Store, { id, class: item, stage }: Submission): boolean {
  return !item || STAGES[stage].place !== 'waiting' || waitingList(store, item.name)[0]?.id === id;
}

function cautions(
  name: LetterName,
  record: Submission,
  { manifest, store }: OfficeRequest,
): string[] {
  const { answers, stage } = record;
  const { fee, deposit } = record.course ?? {};
  const chosen = record.class;
  const rest = shortfallOf(record);
  const owes = takesDeposit(record) && STAGES[stage].awaitsDeposit && rest === 0;
  return [
    isAddressRefused(store, record) && CHECK_ADDRESS,
    // A class stays marked full while its free place is offered.
    (name === 'offer' && chosen?.places
      ? !hasRoom(store, chosen, Number(STAGES[stage].place === 'offered'))
      : isClassFull(store, record)) && 'Their class is full.',
    name === 'offer' && !isFirstInLine(store, record) && 'Someone else has been waiting longer.',
    chosen && chosen.course !== answers.coursename && 'Their class belongs to another course.',
    chosen?.unlisted &&
      (isOff(chosen)
        ? 'Their class is not on the website, so their own page says that it is cancelled. If it is going ahead, put it back first.'
        : 'Their class is not on the website. Check that it is going ahead.'),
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
      !cardLink(manifest, record) &&
      'Card payments are not set up for this amount, so there is no link to pay by.',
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
  if (record.class?.cancelled) {
    const move = (
      <Button look="main" href={recordHref(record, 'class')}>
        Move to another class
      </Button>
    );
    const content = (
      <>
        <Notice tone="warning">{CLASS_IS_CANCELLED}</Notice>
        {move}
      </>
    );
    return stepPage(buttonFor(name, record), record, content);
  }
  const { email, phone } = record.answers;
  const draft = draftLetter(name, record, request.manifest);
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
      look={canSend || (!email && phone && name !== 'deposit') ? 'quiet' : 'main'}
    >
      {BY_HAND[name]}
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
          {phone && name !== 'deposit' && (
            <p className="screen-only">
              <Button
                look={email ? 'quiet' : 'main'}
                href={`${recordHref(record, 'text')}?about=${name}`}
              >
                Send it as a text
              </Button>
            </p>
          )}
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
  return stepPage(buttonFor(name, record), record, content, { refusal });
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

export const letterRoutes: OfficeRoute[] = (['deposit', 'place', 'offer'] as const).flatMap(
  (name) => [
    get(`${RECORD}/${name}`, (request) => letterPage(name, request)),
    post(`${RECORD}/${name}`, (request) => send(name, request)),
  ],
);
