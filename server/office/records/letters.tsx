/** "Ask for the deposit" and "Confirm the place". Staff read the message, and may change it. */
import { tidyLine, tidyLines } from '@/lib/forms/tidy';
import { asksDeposit } from '@/lib/model/applications';
import { FORM_NOUNS } from '@/server/enrolment/describe';
import { BEFORE_DEPOSIT, HOLDING_A_PLACE } from '@/server/enrolment/stages';
import { Refused } from '@/server/enrolment/steps';
import { cardLink, draftLetter } from '@/server/mail/letters';
import type { LetterName } from '@/server/store/outbox';
import type { Submission } from '@/server/store/submissions';
import { placesTaken } from '../classes/routes';
import { Button, Card, Field, Notice } from '../shell/parts';
import { notFound, type OfficeRoute, type Outcome, type Visit } from '../shell/route';
import {
  get,
  post,
  RECORD,
  recordIn,
  StepButton,
  StepForm,
  stepPage,
  takeStep,
  typed,
} from './acting';
import { ContactButtons, LanguageTag, mailHref, recordHref, Typed } from './person';

const WORDS = {
  deposit: { title: 'Ask for the deposit', byHand: 'I have asked them myself' },
  place: { title: 'Confirm the place', byHand: 'I have told them myself' },
};

function cautions(name: LetterName, form: Submission, { manifest, store }: Visit): string[] {
  const { answers, stage, reference } = form;
  const { fee, deposit } = manifest.costs?.[answers.coursename!] ?? {};
  const chosen = manifest.classes?.find(({ name }) => name === answers.class);
  const isFull =
    chosen && (chosen.full || placesTaken(store, chosen.name) >= (chosen.places ?? Infinity));
  const owes = asksDeposit(manifest.forms, answers.coursename) && BEFORE_DEPOSIT.includes(stage);
  return [
    isFull && !HOLDING_A_PLACE.includes(stage) && 'Their class is full.',
    chosen && chosen.course !== answers.coursename && 'Their class belongs to another course.',
    !chosen && 'They are in no class, so the message gives no dates.',
    name === 'place' && owes && 'They have not paid a deposit.',
    name === 'deposit' &&
      !(fee && deposit) &&
      'The website does not give both the fee and the deposit for this course. Tell them the amounts.',
    name === 'deposit' &&
      Boolean(answers.email) &&
      !cardLink(manifest, reference) &&
      'Card payments are not set up, so there is no link to pay by.',
  ].filter((caution) => typeof caution === 'string');
}

function applicationFor(name: LetterName, visit: Visit): Submission {
  const form = recordIn(visit);
  if (form.form !== 'application')
    throw notFound(`This is ${FORM_NOUNS[form.form]}, not an application.`);
  if (name === 'deposit' && !asksDeposit(visit.manifest.forms, form.answers.coursename)) {
    throw notFound('This course takes no deposit. Go back and confirm the place.');
  }
  return form;
}

function letterPage(name: LetterName, visit: Visit, refusal?: string): Outcome {
  const form = applicationFor(name, visit);
  const { email } = form.answers;
  const draft = draftLetter(name, form, visit.manifest);
  const { title, byHand } = WORDS[name];
  const toCheck = cautions(name, form, visit);
  const canSend = Boolean(email && visit.settings.smtpUrl);
  const toldByHand = (
    <StepButton form={form} to={name} hidden={{ by: 'hand' }} look={canSend ? 'quiet' : 'main'}>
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
          {!form.answers.class && (
            <p>
              <a href={recordHref(form, 'class')}>Choose a class first</a>
            </p>
          )}
        </Notice>
      )}
      {canSend ? (
        <>
          <Card>
            <StepForm form={form} to={name}>
              <p>
                <strong>To</strong> <Typed>{email}</Typed>
              </p>
              <Field
                name="subject"
                label="Subject"
                value={typed(visit, 'subject', draft.subject)}
              />
              <Field
                name="text"
                label="Message"
                hint="You can change it. Once it has gone, it cannot be unsent."
                rows={20}
                value={typed(visit, 'text', draft.text)}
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
              <ContactButtons form={form} />
              <LanguageTag form={form} />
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
  return stepPage(title, form, content, { refusal });
}

function send(name: LetterName, visit: Visit): Promise<Outcome> {
  applicationFor(name, visit);
  const letter = {
    subject: tidyLine(typed(visit, 'subject')),
    text: tidyLines(typed(visit, 'text')),
  };
  return takeStep(
    visit,
    (steps, act) => {
      if (typed(visit, 'by') === 'hand') return steps.tell(act, name);
      if (!letter.subject || !letter.text) throw new Refused('It needs a subject and a message.');
      return steps.tell(act, name, letter);
    },
    (_, refusal) => letterPage(name, visit, refusal),
  );
}

export const letterRoutes: OfficeRoute[] = (['deposit', 'place'] as const).flatMap((name) => [
  get(`${RECORD}/${name}`, (visit) => letterPage(name, visit)),
  post(`${RECORD}/${name}`, (visit) => send(name, visit)),
]);
