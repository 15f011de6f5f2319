import type { SendMailOptions } from 'nodemailer';
import { FORMS } from '@/lib/forms/definitions';
import { nextStepsFor } from '@/lib/model/applications';
import { dayOf, today } from '@/lib/model/dates';
import { pageHref } from '@/lib/model/fixed-pages';
import type { SiteManifest } from '@/lib/model/manifest';
import { directionOf } from '@/lib/model/writing';
import { answerLines, FORM_TITLES, mailInWords, whoAndWhat } from '../enrolment/describe';
import { hasLink } from '../enrolment/links';
import { takesDeposit } from '../enrolment/money';
import { replyBy } from '../enrolment/to-do';
import type { Mailbox, Settings } from '../settings';
import type { Mail, Outbox } from '../store/outbox';
import type { Submission } from '../store/submissions';
import { ukTimeInWords } from '../support/time';
import type { Message } from './smtp';

/** An address in the office, which is wherever the forms are received. */
export function officeUrl({ url, forms }: SiteManifest, path = ''): string {
  return new URL(`/office/${path}`, forms.receiverUrl || url).href;
}

/** Their own page, which is wherever the forms are received. Undefined if they have none. */
export function placeUrl(record: Submission, { url, forms }: SiteManifest): string | undefined {
  return hasLink(record) ? `${forms.receiverUrl || url}/place/${record.token}` : undefined;
}

/** The paragraph of an e-mail that gives it. */
export function placeLines(record: Submission, site: SiteManifest): string[] {
  const link = placeUrl(record, site);
  return link
    ? [
        'Your own page shows where you stand, and what to do next. Keep this link to yourself:',
        link,
      ]
    : [];
}

export type Paragraphs = (string | false | null | undefined)[][];

/** Lines into paragraphs. Whatever is empty or not set is left out. */
export function plainText(paragraphs: Paragraphs): string {
  const texts = paragraphs.map((lines) => lines.filter(Boolean).join('\n'));
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}

/**
 * Plain text has no direction, so right-to-left words with numbers or stops among them would be
 * shuffled. These are the older marks, which Outlook's fonts do not draw as boxes.
 */
function inOwnDirection(typed: string): string {
  const isMixed = /[^\p{L}\p{M} ]|\p{sc=Latin}/u.test(typed);
  return isMixed && directionOf(typed) === 'rtl' ? `\u202B${typed}\u202C` : typed;
}

export function signature({ forms, charityNumber }: SiteManifest): string[] {
  return [forms.contact.name, `Registered charity number ${charityNumber}`];
}

function ourMailbox({ mailFrom }: Settings, { forms: { contact } }: SiteManifest): Mailbox {
  return { name: mailFrom?.name || contact.name, address: mailFrom?.address ?? contact.email };
}

/** What every mail of ours starts from. With the same `id` at each attempt, a mail program can hide a second copy. */
export function fromUs(
  settings: Settings,
  site: SiteManifest,
  id?: string,
): Message & { from: Mailbox } {
  const from = ourMailbox(settings, site);
  return {
    from,
    siteHost: new URL(site.url).hostname,
    messageId: id && `<${id}@${from.address.split('@')[1]}>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
  };
}

export function officeMailbox(settings: Settings, site: SiteManifest): Mailbox {
  return settings.mailTo ?? { name: '', address: site.forms.contact.email };
}

/** Mail is plain text, and its addresses are objects, so that no answer is ever parsed as anything. */
export function composeMail(
  { id, audience, reference, queuedAt }: Mail,
  record: Submission,
  outbox: Outbox,
  site: SiteManifest,
  settings: Settings,
): Message {
  const { contact } = site.forms;
  return {
    ...fromUs(settings, site, `${reference}.${audience}.${queuedAt}`),
    ...(audience === 'office'
      ? { to: officeMailbox(settings, site), ...toOffice(record, outbox, site) }
      : {
          to: { name: '', address: record.answers.email! },
          replyTo: { name: contact.name, address: contact.email },
          ...(outbox.letter(id) ?? toSender(record, site)),
        }),
  };
}

export function composeTestMail(
  settings: Settings,
  site: SiteManifest,
  address?: string,
): Message & { from: Mailbox; to: Mailbox } {
  return {
    ...fromUs(settings, site),
    to: address ? { name: '', address } : officeMailbox(settings, site),
    subject: 'A test from the website',
    text: 'The website can send e-mail to this address. You do not need to do anything.\n',
  };
}

/** Why the office is being written to: a note for the subject, and the opening line. */
function occasion({ form, reopenedAt, earlier }: Submission): [string, string] {
  const noun = FORM_TITLES[form].toLowerCase();
  if (reopenedAt !== null) {
    return [
      ' (sent again)',
      `This ${noun} came again after it was marked done. It is back on the list.`,
    ];
  }
  if (earlier.length > 0) {
    return [
      ' (changed)',
      `The sender has changed this ${noun}. Use these answers, not any earlier ones.`,
    ];
  }
  return ['', `A new ${noun} has come from the website.`];
}

function toOffice(record: Submission, outbox: Outbox, site: SiteManifest): SendMailOptions {
  const { id, form, reference, receivedAt, answers } = record;
  const [note, opening] = occasion(record);
  const confirmation = outbox.latest(id, 'sender');
  return {
    replyTo: answers.email ? { name: '', address: answers.email } : undefined,
    // A mail program would decode whatever follows "=?".
    subject: `${FORM_TITLES[form]} ${reference}${note}: ${whoAndWhat(record).replaceAll('=?', '= ?')}`,
    text: [
      opening,
      '',
      `Open it in the office: ${officeUrl(site, `forms/${reference}`)}`,
      '',
      `Reference: ${reference}`,
      `Received: ${ukTimeInWords(receivedAt)}`,
      // A reply quotes this mail, and only applicants are promised a time.
      form === 'application' ? `Contact them by: ${ukTimeInWords(replyBy(record))}` : [],
      confirmation?.state === 'capped' ? `Their confirmation: ${mailInWords(confirmation)}` : [],
      '',
      answerLines(record, inOwnDirection),
      '',
      answers.email
        ? 'Reply to this email to write to them.'
        : 'They gave no email address. Phone them.',
      '',
    ]
      .flat()
      .join('\n'),
  };
}

function aboutTheirClass({ class: item, classFlag }: Submission): string[] {
  const classLabel = item?.label;
  // The next steps say that a class is full.
  if (!classFlag || classFlag === 'full') return classLabel ? [`Your class: ${classLabel}`] : [];
  const named = classLabel ? [`You asked for this class: ${classLabel}`] : [];
  return [
    ...named,
    'The class that you chose may not be open to you. We will talk to you about dates.',
  ];
}

/** The receipt holds nothing that was typed, not even a name, so it cannot carry spam to a stranger. */
function toSender(record: Submission, site: SiteManifest): SendMailOptions {
  const { form, reference, answers, countsFrom } = record;
  const { contact, thanks, options } = site.forms;
  const { heading } = thanks[form];
  const nextSteps = nextStepsFor(thanks[form], {
    deposit: takesDeposit(record),
    waitingList: record.classFlag === 'full',
    reopens: countsFrom ? dayOf(today(countsFrom)) : undefined,
  });
  const course = options.coursename.options.find(({ value }) => value === answers.coursename);
  const paragraphs = [
    [heading],
    [
      `Your reference: ${reference}`,
      ...(course ? [`Your course: ${course.label}`] : []),
      ...aboutTheirClass(record),
    ],
    nextSteps.length > 0 ? ['What happens next:', ...nextSteps.map((step) => `- ${step}`)] : [],
    placeLines(record, site),
    [`Need to change something? Reply to this email, or phone us on ${contact.phone}.`],
    ['If you did not send us a form, you do not need to do anything.'],
    [
      ...signature(site),
      `How we use your answers: ${new URL(pageHref('privacy-notice'), site.url)}`,
    ],
  ];
  return {
    subject: `We have your ${FORMS[form].noun}: reference ${reference}`,
    text: plainText(paragraphs),
  };
}
