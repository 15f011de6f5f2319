/** The joining form, whose questions come from content/joining-form.md, and its check. */
import { tidyLines } from './tidy';

export interface JoiningQuestion {
  /** Its field's name. It comes from the question's words, so an answer never passes to another question. */
  name: string;
  question: string;
  help: string;
  /** With none, the answer is typed. */
  choices: string[];
  isOptional: boolean;
  /** An answer is taken only with the learner's consent. */
  isPrivate: boolean;
}

export interface JoiningAnswer {
  /** In English, as it was asked. */
  question: string;
  answer: string;
  /** Set if they gave their consent for this answer. */
  isPrivate?: true;
}

export type JoiningError = 'answer_missing' | 'too_long' | 'consent_missing';

export const LONGEST_JOINING_ANSWER = 1000;

const CONSENT_SUFFIX = '-agreed';

export function consentName({ name }: JoiningQuestion): string {
  return name + CONSENT_SUFFIX;
}

export function isConsentName(name: string): boolean {
  return name.endsWith(CONSENT_SUFFIX);
}

/** `answers` leaves out the questions that were not answered. `errors` is by each field's name. */
export function checkJoining(
  questions: JoiningQuestion[],
  typed: Record<string, string>,
): { answers: JoiningAnswer[]; errors: Record<string, JoiningError> } {
  const answers: JoiningAnswer[] = [];
  const errors: Record<string, JoiningError> = {};
  for (const each of questions) {
    const { name, question, choices, isOptional, isPrivate } = each;
    const given = typed[name] ?? '';
    const answer =
      choices.length > 0 ? choices.find((choice) => choice === given) : tidyLines(given);
    if (!answer) {
      if (given.trim() || !isOptional) errors[name] = 'answer_missing';
    } else if ([...answer].length > LONGEST_JOINING_ANSWER) errors[name] = 'too_long';
    else if (isPrivate && !typed[consentName(each)]) errors[name] = 'consent_missing';
    else answers.push({ question, answer, ...(isPrivate && { isPrivate }) });
  }
  return { answers, errors };
}
