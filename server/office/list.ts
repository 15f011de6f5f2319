import { answerLines, KINDS, replyBy, whoAndWhat } from '../store/describe';
import { plural } from '../support/reporting';
import type { Audience, MailState } from '../store/outbox';
import type { Submission, Submissions } from '../store/submissions';
import { HOUR, ukTime, ukTimeInWords } from '../support/time';

const DUE_SOON = 12 * HOUR;
/** So that a flood of spam cannot push real people off the screen. */
const SPAM_SHOWN = 10;

const MAIL_STATES: Record<MailState, string> = {
  waiting: 'not sent yet',
  sent: 'sent',
  refused: 'refused, so their e-mail address may be wrong',
  expired: 'not sent, as it was over a week late',
};

function urgency(submission: Submission, now: number): string {
  const left = replyBy(submission) - now;
  if (left <= 0) return 'OVERDUE: more than 48 hours old';
  return left <= DUE_SOON ? `DUE SOON: 48 hours are up at ${ukTime(replyBy(submission))}` : '';
}

function entry(submission: Submission, warnings: string[]): string[] {
  const { reference, receivedAt, form, answers } = submission;
  const details = [`${answers.phone}  ${answers.email}`, ...warnings.filter(Boolean)];
  return [
    `${reference}  ${ukTime(receivedAt)}  ${KINDS[form]} from ${whoAndWhat(submission)}`,
    ...details.map((line) => ' '.repeat(reference.length + 2) + line),
    '',
  ];
}

/** What has not been marked done. */
export function listLines(store: Submissions, now = Date.now()): string[] {
  const waiting = [...store.waiting()];
  const people = waiting.filter(({ spam }) => !spam);
  const spam = waiting.filter(({ spam }) => spam);
  const shownSpam = spam.slice(-SPAM_SHOWN);
  const unsent = store.outbox.backlog().waiting;
  const bounced = ({ id }: Submission): string =>
    store.outbox.stateOf(id, 'sender') === 'refused' ? 'PHONE THEM: our e-mail was refused' : '';

  return [
    people.flatMap((one) => entry(one, [urgency(one, now), bounced(one)])),
    shownSpam.flatMap((one) => entry(one, ['POSSIBLE SPAM: no mail was sent'])),
    people.length > 0 ? `${plural(people.length, 'form')} waiting.` : 'Nothing is waiting.',
    spam.length > 0 ? `${plural(spam.length, 'form')} flagged as possible spam.` : [],
    spam.length > SPAM_SHOWN ? `The newest ${SPAM_SHOWN} are above; "export" gives them all.` : [],
    unsent > 0 ? `${plural(unsent, 'e-mail')} not sent yet. If this lasts, check SMTP_URL.` : [],
  ].flat();
}

/** One submission in full. */
export function showLines(store: Submissions, submission: Submission): string[] {
  const { id, form, reference, receivedAt, doneAt, spam } = submission;
  const mail = (audience: Audience): string => {
    const state = store.outbox.stateOf(id, audience);
    return state ? MAIL_STATES[state] : `none (${spam ? 'possible spam' : 'over the daily limit'})`;
  };
  return [
    `${KINDS[form]} ${reference}`,
    `Received: ${ukTimeInWords(receivedAt)}`,
    doneAt
      ? `Done: ${ukTimeInWords(doneAt)}`
      : `Contact them by: ${ukTimeInWords(replyBy(submission))}`,
    `Mail to the office: ${mail('office')}`,
    `Mail to the sender: ${mail('sender')}`,
    '',
    ...answerLines(submission),
  ];
}
