/** What a learner's own page posts: something that they say, or their joining form. */
import { checkJoining, isConsentName, type JoiningQuestion } from '@/lib/forms/joining';
import type { SiteManifest } from '@/lib/model/manifest';
import { isStillToCome, saveJoiningForm, THE_LEARNER } from '../enrolment/learner-steps';
import { isInClassThatIsOff } from '../enrolment/places';
import { STAGES } from '../enrolment/stages';
import { StepRefused } from '../enrolment/take-step';
import type { Store } from '../store/store';
import type { LearnerRequest, Submission } from '../store/submissions';
import { checksumOf } from '../support/checksum';

/** A post's fields, by their names. */
export type Typed = Record<string, string>;

const REQUESTS: LearnerRequest[] = ['accept', 'cannot_come', 'can_come', 'call_me'];

export function readRequest({ say }: Typed): LearnerRequest | undefined {
  return REQUESTS.find((each) => each === say);
}

export function hasTodaysQuestions({ asked }: Typed, { joiningForm = [] }: SiteManifest): boolean {
  return joiningForm.length > 0 && asked === checksumOf(joiningForm);
}

export interface TypedAnswer {
  /** There is none if the question has since been reworded or taken out. */
  asked?: JoiningQuestion;
  answer: string;
}

/** Every answer in the post, right or wrong, in the form's order. */
export function typedAnswers({ joiningForm = [] }: SiteManifest, typed: Typed): TypedAnswer[] {
  return Object.entries(typed)
    .filter(
      ([name, answer]) => !['asked', 'say'].includes(name) && !isConsentName(name) && answer.trim(),
    )
    .map(([name, answer]) => ({ asked: joiningForm.find((each) => each.name === name), answer }));
}

/** It is taken even if their class has just been cancelled, since they may be moved to another. */
export function storeJoiningForm(
  store: Store,
  record: Submission,
  site: SiteManifest,
  typed: Typed,
): 'sent' | 'again' {
  // A link can be forwarded, so it never changes answers that have been given.
  if (record.joining) return 'again';
  const { answers, errors } = checkJoining(site.joiningForm ?? [], typed);
  const isWhole = hasTodaysQuestions(typed, site) && Object.keys(errors).length === 0;
  const isWanted =
    STAGES[record.stage].isConfirmed && (isStillToCome(record) || isInClassThatIsOff(record));
  if (!isWhole || !isWanted) throw new StepRefused('It is not due.');
  saveJoiningForm(store, { reference: record.reference, who: THE_LEARNER }, answers);
  return 'sent';
}
