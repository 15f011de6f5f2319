import type { SendMailOptions } from 'nodemailer';
import { FORMS } from '@/lib/forms/definitions';
import type { SiteManifest } from '@/lib/forms/settings';
import { pageHref } from '@/lib/model/fixed-pages';
import type { Mailbox, Settings } from '../settings';
import { answerLines, KINDS, replyBy, whoAndWhat } from '../store/describe';
import type { Audience } from '../store/outbox';
import type { Submission } from '../store/submissions';
import { ukTimeInWords } from '../support/time';

export function officeMailbox(settings: Settings, site: SiteManifest): Mailbox {
  return settings.mailTo ?? { name: '', address: site.forms.contact.email };
}

/** Plain text only, and addresses as objects, so that no answer is ever parsed as anything. */
export function composeMail(
  audience: Audience,
  submission: Submission,
  site: SiteManifest,
  settings: Settings,
): SendMailOptions {
  const { name, email } = site.forms.contact;
  const from = {
    name: settings.mailFrom?.name || name,
    address: settings.mailFrom?.address ?? email,
  };
  const { reference, receivedAt } = submission;
  return {
    from,
    // The same on every attempt, so that a mail program can hide a second copy.
    messageId: `<${reference}.${audience}.${receivedAt}@${from.address.split('@')[1]}>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
    ...(audience === 'office'
      ? { to: officeMailbox(settings, site), ...toOffice(submission) }
      : toSender(submission, site)),
  };
}

function toOffice(submission: Submission): SendMailOptions {
  const { form, reference, receivedAt, answers } = submission;
  return {
    replyTo: { name: '', address: answers.email! },
    // A mail program would decode whatever follows "=?".
    subject: `${KINDS[form]} ${reference}: ${whoAndWhat(submission).replaceAll('=?', '= ?')}`,
    text: [
      `A new ${form} has come from the website.`,
      '',
      `Reference: ${reference}`,
      `Received: ${ukTimeInWords(receivedAt)}`,
      `Contact them by: ${ukTimeInWords(replyBy(submission))}`,
      '',
      ...answerLines(submission),
      '',
      'Reply to this email to write to them.',
      '',
    ].join('\n'),
  };
}

/** Holds nothing that was typed, not even a name, so it cannot carry spam to a stranger. */
function toSender({ form, reference, answers }: Submission, site: SiteManifest): SendMailOptions {
  const { contact, thanks, options } = site.forms;
  const { heading, nextSteps } = thanks[form];
  const course = options.coursename.options.find(({ value }) => value === answers.coursename);
  const paragraphs = [
    [heading],
    [`Your reference: ${reference}`, ...(course ? [`Your course: ${course.label}`] : [])],
    nextSteps.length > 0 ? ['What happens next:', ...nextSteps.map((step) => `- ${step}`)] : [],
    [`Need to change something? Reply to this email, or phone us on ${contact.phone}.`],
    ['If you did not send us a form, you do not need to do anything.'],
    [
      contact.name,
      `Registered charity number ${site.charityNumber}`,
      `How we use your answers: ${new URL(pageHref('privacy-notice'), site.url)}`,
    ],
  ];
  return {
    to: { name: '', address: answers.email! },
    replyTo: { name: contact.name, address: contact.email },
    subject: `We have your ${FORMS[form].noun}: reference ${reference}`,
    text: `${paragraphs
      .map((lines) => lines.join('\n'))
      .filter(Boolean)
      .join('\n\n')}\n`,
  };
}
