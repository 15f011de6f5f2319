/** What a learner's own page posts: something that they say, or their joining form. */
import { checkJoining, type JoiningQuestion } from '@/lib/forms/joining';
import type { SiteManifest } from '@/lib/model/manifest';
import {
  makeRequest,
  saveJoiningForm,
  takeBackCannotCome,
  THE_LEARNER,
} from '../enrolment/learner-steps';
import { STAGES } from '../enrolment/stages';
import { StepRefused } from '../enrolment/take-step';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { checksumOf } from '../support/checksum';

/** A post's fields, by their names. */
export type Typed = Record<string, string>;

const SAYINGS = ['accept', 'cannot_come', 'can_come', 'call_me'] as const;
export type Saying = (typeof SAYINGS)[number];

export function readSaying({ say }: Typed): Saying | undefined {
  return SAYINGS.find((each) => each === say);
}

export function storeSaying(store: Store, record: Submission, said: Saying): undefined {
  if (said === 'can_come') takeBackCannotCome(store, record);
  else makeRequest(store, record, said);
}

export function hasTodaysQuestions({ asked }: Typed, { joiningForm = [] }: SiteManifest): boolean {
  return joiningForm.length > 0 && asked === checksumOf(joiningForm);
}

/** The questions that have an answer, right or wrong. */
export function typedAnswers(
  { joiningForm = [] }: SiteManifest,
  typed: Typed,
): [JoiningQuestion, string][] {
  return joiningForm
    .filter(({ name }) => typed[name]?.trim())
    .map((asked) => [asked, typed[asked.name]!]);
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
  if (!isWhole || !STAGES[record.stage].isConfirmed) throw new StepRefused('It is not due.');
  saveJoiningForm(store, { reference: record.reference, who: THE_LEARNER }, answers);
  return 'sent';
}
