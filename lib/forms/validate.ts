import { fieldsOf, optionsOf, type Field, type TextField } from './definitions';
import type { FormName, FormSettings, Option } from './settings';
import {
  dialledNumber,
  joinLines,
  tidyEmail,
  tidyLine,
  tidyLines,
  tidyPhone,
  tidyPostcode,
} from './tidy';

/** Both are keyed by a field's wire name. */
export type Answers = Record<string, string>;
export type Errors = Record<string, string>;

type Options = FormSettings['options'];

// No commas, quotes or angle brackets, so that one answer can never name two recipients.
const MAILBOX = /^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~-]+$/u;
const DOMAIN_LABEL = /^(?!-)[\p{L}\p{M}\p{N}-]{1,63}$/u;

function isEmail(text: string): boolean {
  const [mailbox = '', domain = '', ...rest] = text.split('@');
  const labels = domain.split('.');
  return (
    rest.length === 0 &&
    mailbox.split('.').every((part) => MAILBOX.test(part)) &&
    labels.every((label) => DOMAIN_LABEL.test(label) && !label.endsWith('-')) &&
    /\.\p{L}[^.]+$/u.test(domain)
  );
}

/** Any plausible number, from any country. A strict check would turn real people away. */
export function isPhone(text: string): boolean {
  return /^\+?\d{7,17}$/.test(dialledNumber(text));
}

function tidy(field: Field, text: string): string {
  if (field.type === 'textarea') return tidyLines(text);
  const line = tidyLine(field.type === 'text' && field.rows ? joinLines(text) : text);
  if (field.type === 'tel') return tidyPhone(line);
  return field.type === 'email' ? tidyEmail(line) : line;
}

function typingError(field: TextField, answer: string): string | undefined {
  const excess = [...answer].length - field.limit;
  if (excess > 0) {
    const [limit, extra] = [field.limit, excess].map((count) => count.toLocaleString('en-GB'));
    return `Your ${field.noun} must be ${limit} characters or fewer. Remove ${extra}`;
  }
  if (field.type === 'email' && !isEmail(answer)) {
    return 'Enter an email address like name@example.com';
  }
  if (field.type === 'tel' && !isPhone(answer)) return 'Enter a phone number like 07700 900123';
  return undefined;
}

function findOption(options: Option[], answer: string): Option | undefined {
  const matches = (value: string): boolean => tidyLine(value) === answer;
  return (
    options.find(({ value }) => matches(value)) ??
    options.find(({ earlier }) => earlier?.some(matches))
  );
}

function check(field: Field, given: unknown, options: Options): { answer: string; error?: string } {
  const text = given ?? '';
  const answer = typeof text === 'string' ? tidy(field, text) : '';
  if (typeof text === 'string' && !answer) return { answer, error: field.missing };

  if (field.type === 'select') {
    const chosen = findOption(optionsOf(field, options).options, answer);
    if (chosen) return { answer: chosen.value };
    return { answer, error: `Choose an answer from the list for “${field.label}”` };
  }
  if (typeof text !== 'string') return { answer, error: `Enter your ${field.noun} as text` };
  return { answer, error: typingError(field, answer) };
}

/**
 * The one check, for the browser and the receiver alike. `answers` holds every field but an empty topic, tidied but
 * never cut short, and nothing else. The submission is valid when `errors` is empty.
 */
export function validate(
  form: FormName,
  input: Record<string, unknown>,
  options: Options,
): { answers: Answers; errors: Errors } {
  const answers: Answers = {};
  const errors: Errors = {};
  for (const field of fieldsOf(form)) {
    const { answer, error } = check(field, input[field.name], options);
    answers[field.name] = answer;
    if (error) errors[field.name] = error;
  }
  // Whatever it is, it is kept for the office: nobody is refused for their class.
  const chosen =
    typeof input.class === 'string' && [...tidyLine(input.class)].slice(0, 200).join('');
  if (form === 'application' && chosen) answers.class = chosen;
  // A post from before there were topics must still match the record that it made.
  if (answers.topic === '') delete answers.topic;
  if (answers.postcode) answers.postcode = tidyPostcode(answers.postcode, answers.country ?? '');
  return { answers, errors };
}

/** The course that `?course=` names, if it is one that can be chosen. */
export function courseIn(query: unknown, options: Options): string | undefined {
  // In an address typed by hand, the plus of "A+" arrives as a space.
  const coursename = typeof query === 'string' ? query.replace(/ $/, '+') : '';
  const { answers, errors } = validate('application', { coursename }, options);
  return errors.coursename ? undefined : answers.coursename;
}
