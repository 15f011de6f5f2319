/** A submission in words, for the office's mail and its command alike. */
import { fieldsOf } from '@/lib/forms/definitions';
import type { FormName } from '@/lib/forms/settings';
import { HOUR } from '../support/time';
import type { Submission } from './submissions';

export const KINDS: Record<FormName, string> = { enquiry: 'Enquiry', application: 'Application' };

/** The site promises contact within 48 hours. */
export function replyBy({ receivedAt }: Submission): number {
  return receivedAt + 48 * HOUR;
}

/** Such as "Amina Khan, Security+". */
export function whoAndWhat({ answers: { fname, sname, coursename } }: Submission): string {
  return [`${fname} ${sname}`, coursename].filter(Boolean).join(', ');
}

/** Every question with its answer. A message is indented, so it cannot pass for our own lines. */
export function answerLines({ form, answers }: Submission): string[] {
  return fieldsOf(form).flatMap(({ name, label, type }) => {
    const answer = answers[name] || '(not given)';
    if (type !== 'textarea') return `${label}${label.endsWith('?') ? '' : ':'} ${answer}`;
    return ['', 'Message:', ...answer.split('\n').map((line) => line && `    ${line}`)];
  });
}
