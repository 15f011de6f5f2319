/** A record in words, for the office's screens, its mail and its command alike. */
import { fieldsOf, type Field } from '@/lib/forms/definitions';
import type { FormName } from '@/lib/forms/settings';
import type { ClassFlag } from '@/lib/model/applications';
import {
  RECEIPTS_A_DAY,
  type Audience,
  type Mail,
  type MailState,
  type Outbox,
} from '../store/outbox';
import { fullName } from '../store/search';
import type { FromLearner, Outcome, Submission } from '../store/submissions';
import { ukTime } from '../support/time';
import { DUE_SOON, replyBy } from './to-do';
import { outdatedDetails } from './told';

export const FORM_TITLES: Record<FormName, string> = {
  enquiry: 'Enquiry',
  application: 'Application',
  callback: 'Call-back request',
};

export const FORM_NOUNS: Record<FormName, string> = {
  enquiry: 'an enquiry',
  application: 'an application',
  callback: 'a call-back request',
};

/** A form's questions. Staff may have noted a language on any form. */
export function questionsOf({ form, answers }: Pick<Submission, 'form' | 'answers'>): Field[] {
  const hasLanguage = form !== 'callback' && 'language' in answers;
  const language = fieldsOf('callback').filter(({ name }) => hasLanguage && name === 'language');
  return [...fieldsOf(form), ...language];
}

export const MAIL_TITLES: Record<Audience, string> = {
  sender: 'Receipt for the form',
  office: 'Copy to the office',
  deposit: 'Request for the deposit',
  place: 'Confirmation of the place',
  offer: 'Offer of a place',
  class: 'Message to their class',
};

export const REQUESTS: Record<FromLearner, string> = {
  accept: 'Wants the place',
  cannot_come: 'Cannot come',
  can_come: 'Can come after all',
  call_me: 'Asks for a call',
  joining: 'Joining form to read',
};

/** The history's words for what a learner said. */
export function saidInWords(request: FromLearner): string {
  return `On their own page: ${REQUESTS[request]}`;
}

export const OUTCOMES: Record<Outcome, string> = {
  'did not start': 'Did not start',
  left: 'Left',
  completed: 'Completed',
  passed: 'Passed',
};

const MAIL_STATES: Record<MailState, string> = {
  waiting: 'not sent yet',
  sent: 'sent',
  held: 'waiting to go in one email about many forms',
  folded: 'sent in one email about many forms',
  rejected: 'the mail server will not take it',
  refused: 'refused, so their e-mail address may be wrong',
  expired: 'not sent, as it was over a week late',
  capped: `not sent, as that address reached the daily limit (${RECEIPTS_A_DAY})`,
  replaced: 'replaced by a newer one',
  cancelled: 'stopped before it went',
};

const CLASS_FLAGS: Record<ClassFlag, Flag> = {
  full: { label: 'CLASS FULL', detail: 'it was full, so they are asking for its waiting list' },
  closed: { label: 'CLASS CLOSED', detail: 'applications for it had closed' },
  unknown: { label: 'CLASS UNKNOWN', detail: 'the website has no such class' },
  'other course': { label: 'CLASS MISMATCH', detail: 'it is a class of another course' },
};

/** A class's file name means nothing to the staff, so it is shown only if nothing else is known. */
export function classInWords({ class: item, answers }: Submission): string {
  if (item) return `${item.course}, ${item.label}`;
  return answers.class ? `Not known (they asked for “${answers.class}”)` : 'Any date';
}

function classLines(record: Submission): string[] {
  const { form, classFlag } = record;
  if (form !== 'application') return [];
  const told = outdatedDetails(record);
  const flag = classFlag && CLASS_FLAGS[classFlag];
  return [
    `Class: ${classInWords(record)}`,
    ...(told ? [`Last told: ${told}`] : []),
    ...(flag ? [`${flag.label}: ${flag.detail}`] : []),
  ];
}

/** Such as "Amina Khan, Security+", or for a request for a call, "Amina Khan, Arabic". */
export function whoAndWhat({ answers }: Submission): string {
  return [fullName(answers), answers.coursename ?? answers.language].filter(Boolean).join(', ');
}

/** Prepares one line of what was typed, such as by marking its direction. */
type Shown = (typed: string) => string;

/** A message is indented, so it cannot pass for our own lines. */
function answerLine({ label, type }: Field, given: string | undefined, shown: Shown): string[] {
  const answer = given || '(not given)';
  if (type !== 'textarea') return [`${label}${label.endsWith('?') ? '' : ':'} ${shown(answer)}`];
  return ['', 'Message:', ...answer.split('\n').map((line) => line && `    ${shown(line)}`)];
}

/** Every question with its answer, then any answers that the sender has replaced. */
export function answerLines(record: Submission, shown: Shown = String): string[] {
  const { answers, earlier } = record;
  const replaced = questionsOf(record).flatMap((field) =>
    [...new Set(earlier.map((old) => old[field.name] ?? ''))]
      .filter((old) => old !== (answers[field.name] ?? ''))
      .flatMap((old) => answerLine(field, old, shown)),
  );
  return [
    ...questionsOf(record).flatMap((field) => [
      ...answerLine(field, answers[field.name], shown),
      ...(field.name === 'coursename' ? classLines(record) : []),
    ]),
    ...(replaced.length > 0 ? ['', 'Before they changed it, the form said:', ...replaced] : []),
  ];
}

export function mailInWords(mail: Mail | undefined): string {
  return mail ? MAIL_STATES[mail.state] : 'none was sent';
}

/** With the mail server's codes, for whoever looks after the website. */
export function mailWithReason(mail: Mail | undefined): string {
  return mailInWords(mail) + (mail?.reason ? ` (${mail.reason})` : '');
}

export interface Flag {
  label: string;
  detail: string;
}

/** What the office should notice about a form that is waiting. */
export function flagsOf(record: Submission, outbox: Outbox, now = Date.now()): Flag[] {
  const { id, spam, doneAt, reopenedAt, earlier, classFlag } = record;
  if (spam) return [{ label: 'POSSIBLE SPAM', detail: 'no mail was sent' }];
  if (doneAt !== null) return [];
  const flags: Flag[] = [];
  const flag = (label: string, detail: string): unknown => flags.push({ label, detail });

  const deadline = replyBy(record);
  if (now >= deadline) flag('OVERDUE', `was due by ${ukTime(deadline)}`);
  else if (now >= deadline - DUE_SOON) flag('DUE SOON', `contact them by ${ukTime(deadline)}`);
  if (reopenedAt !== null) flag('SENT AGAIN', `at ${ukTime(reopenedAt)}, after it was marked done`);
  if (classFlag) flags.push(CLASS_FLAGS[classFlag]);
  if (earlier.length > 0) flag('CHANGED', 'they have changed their answers');

  for (const [audience, label] of [
    ['office', 'NOT IN THE MAILBOX'],
    ['sender', 'NO CONFIRMATION'],
  ] as const) {
    const state = outbox.latest(id, audience)?.state ?? 'sent';
    if (state === 'refused') flag('PHONE THEM', 'our e-mail was refused');
    else if (!['sent', 'waiting', 'held', 'folded', 'cancelled'].includes(state))
      flag(label, MAIL_STATES[state]);
  }
  return flags;
}
