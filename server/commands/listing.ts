import {
  answerLines,
  flagsOf,
  FORM_TITLES,
  mailWithReason,
  whoAndWhat,
} from '../enrolment/describe';
import { STAGES } from '../enrolment/stages';
import { replyBy } from '../enrolment/to-do';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { plural } from '../support/reporting';
import { ukTime, ukTimeInWords } from '../support/time';

/** Only this much spam is listed, so that a flood cannot push real people off the screen. */
const SPAM_SHOWN = 10;

export function headline(record: Submission): string {
  const { reference, receivedAt, form } = record;
  return `${reference}  ${ukTime(receivedAt)}  ${FORM_TITLES[form]} from ${whoAndWhat(record)}`;
}

function entry({ outbox }: Store, record: Submission): string[] {
  const { reference, answers } = record;
  const flags = flagsOf(record, outbox).map(({ label, detail }) => `${label}: ${detail}`);
  const details = [[answers.phone, answers.email].filter(Boolean).join('  '), ...flags];
  return [headline(record), ...details.map((line) => ' '.repeat(reference.length + 2) + line), ''];
}

/** What has not been marked done. */
export function listLines(store: Store): string[] {
  const waiting = [...store.submissions.waiting()];
  const people = waiting.filter(({ spam }) => !spam);
  const spam = waiting.filter(({ spam }) => spam);
  const unsent = store.outbox.backlog().waiting;
  return [
    [...people, ...spam.slice(-SPAM_SHOWN)].flatMap((one) => entry(store, one)),
    people.length > 0 ? `${plural(people.length, 'form')} waiting.` : 'Nothing is waiting.',
    spam.length > 0 ? `${plural(spam.length, 'form')} flagged as possible spam.` : [],
    spam.length > SPAM_SHOWN ? `The newest ${SPAM_SHOWN} are above; "export" gives them all.` : [],
    unsent > 0 ? `${plural(unsent, 'e-mail')} not sent yet.` : [],
  ].flat();
}

/** One submission in full. */
export function showLines({ outbox, history }: Store, record: Submission): string[] {
  const { id, form, reference, receivedAt, reopenedAt, doneAt, stage, owner } = record;
  const steps = history
    .of(id)
    .reverse()
    .flatMap(({ at, who, what, note }) => [
      `${ukTime(at)}  ${who}: ${what}`,
      ...(note?.split('\n').map((line) => `    ${line}`) ?? []),
    ]);
  return [
    `${FORM_TITLES[form]} ${reference}`,
    `Received: ${ukTimeInWords(receivedAt)}`,
    ...(reopenedAt === null ? [] : [`Sent again: ${ukTimeInWords(reopenedAt)}`]),
    doneAt
      ? `Done: ${ukTimeInWords(doneAt)}`
      : `Contact them by: ${ukTimeInWords(replyBy(record))}`,
    `Stage: ${STAGES[stage].label}${owner ? ` (with ${owner})` : ''}`,
    `Mail to the office: ${mailWithReason(outbox.latest(id, 'office'))}`,
    `Mail to the sender: ${mailWithReason(outbox.latest(id, 'sender'))}`,
    '',
    ...answerLines(record),
    ...(steps.length > 0 ? ['', 'History:', ...steps] : []),
  ];
}
