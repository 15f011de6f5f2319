import { fieldsOf, FORMS } from './definitions';
import type { FormName } from './settings';
import type { Answers } from './validate';

/** Why a submission was not acknowledged. After `unknown`, it may have been stored all the same. */
export type Failure = 'offline' | 'unknown' | 'too-many' | 'too-large' | 'not-stored';

export function failureFor(status: number): Failure {
  // A gateway gave up on the receiver, perhaps after passing the post on. Cloudflare's start at 520.
  if (status === 502 || status === 504 || status >= 520) return 'unknown';
  if (status === 429) return 'too-many';
  return status === 413 ? 'too-large' : 'not-stored';
}

/** A `mailto:` address whose message already holds the visitor's answers. */
export function readyWrittenEmail(form: FormName, answers: Answers, to: string): string {
  const lines = fieldsOf(form)
    .filter(({ name }) => answers[name])
    .map(({ name, label }) => `${label}${label.endsWith('?') ? '' : ':'} ${answers[name]}`);
  const subject = `My ${FORMS[form].noun}`;
  const body = [
    'I could not send the form on your website. Here are my answers.',
    '',
    ...lines,
    ...(answers.class ? [`Class: ${answers.class}`] : []),
  ]
    .join('\n')
    .replace(/\n/g, '\r\n');
  return `mailto:${to}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(body)}`;
}
