/** What a learner can do on their own page, and what staff do about it. None of it moves money or frees a place. */
import { isDeepStrictEqual } from 'node:util';
import type { JoiningAnswer } from '@/lib/forms/joining';
import { today } from '@/lib/model/dates';
import type { SiteManifest } from '@/lib/model/manifest';
import type { Store } from '../store/store';
import {
  newToken,
  type FromLearner,
  type LearnerRequest,
  type Submission,
} from '../store/submissions';
import { isOff } from './places';
import { saveRecord } from './save';
import { STAGES } from './stages';
import { recordFor, StepRefused, takeStep, type Act } from './take-step';

export const THE_LEARNER = 'The learner';

export const LINK_REPLACED = 'Replaced the link to their own page';

export const REQUESTS: Record<FromLearner, string> = {
  accept: 'Wants the place',
  cannot_come: 'Cannot come',
  call_me: 'Asks for a call',
  joining: 'Joining form to read',
};

/** A class with no last day is not said to have ended until they have an outcome. */
export function isStillToCome({ class: item, outcome }: Submission): boolean {
  return !item || (!isOff(item) && (item.ends ? item.ends >= today() : !outcome));
}

/** Whether they have accepted the offer that now stands. */
export function hasAccepted({ acceptedAt, stageAt }: Submission): boolean {
  return acceptedAt !== null && acceptedAt >= (stageAt ?? 0);
}

/** What they can say now. */
export function requestsOpenTo(record: Submission): LearnerRequest[] {
  const { place } = STAGES[record.stage];
  const isOn = place !== 'none' && isStillToCome(record);
  const open = { accept: isOn && place === 'offered', cannot_come: isOn, call_me: true };
  return (Object.keys(open) as LearnerRequest[]).filter((request) => open[request]);
}

/** A change that has no Undo. It is the learner's own word, or the history must not keep what it replaces. */
function changeForGood(store: Store, act: Act, what: string, set: Partial<Submission>): number {
  return store.commit(() => {
    const record = recordFor(store, act);
    if (record.form !== 'application') throw new StepRefused('This is not an application.');
    saveRecord(store, { ...record, ...set });
    return store.history.add(record.id, { who: act.who, what }, act.now ?? Date.now());
  });
}

/** Saying it again changes nothing. Accepting and not coming each take the other's place. */
export function makeRequest(store: Store, record: Submission, request: LearnerRequest): void {
  if (record.requests.includes(request)) return;
  if (!requestsOpenTo(record).includes(request)) throw new StepRefused('They cannot say that now.');
  const kept = record.requests.filter(
    (each) => request === 'call_me' || (each !== 'accept' && each !== 'cannot_come'),
  );
  const acceptedAt = { accept: Date.now(), cannot_come: null, call_me: record.acceptedAt }[request];
  const act = { reference: record.reference, who: THE_LEARNER };
  changeForGood(store, act, `On their own page: ${REQUESTS[request]}`, {
    requests: [...kept, request],
    acceptedAt,
  });
}

/** Whether staff have acted on “I cannot come” since the learner last said anything. */
function isCannotComeActedOn({ history }: Store, { id }: Submission): boolean {
  const latest = history.of(id).find(({ who, change, undoneAt }) => {
    const [before, after] = (change?.requests ?? [[], []]) as FromLearner[][];
    const isCleared = before!.includes('cannot_come') && !after!.includes('cannot_come');
    return who === THE_LEARNER || (isCleared && !undoneAt);
  });
  return latest !== undefined && latest.who !== THE_LEARNER;
}

/** For “I cannot come”, pressed by a slip. If staff have acted on it already, only a call can put it right. */
export function takeBackCannotCome(store: Store, record: Submission): void {
  const { reference, requests } = record;
  const isWaiting = requests.includes('cannot_come');
  if (!isWaiting && !isCannotComeActedOn(store, record)) return;
  changeForGood(store, { reference, who: THE_LEARNER }, 'On their own page: Can come after all', {
    requests: isWaiting
      ? requests.filter((each) => each !== 'cannot_come')
      : [...new Set<FromLearner>([...requests, 'call_me'])],
  });
}

export function dealWithRequests(store: Store, act: Act): number {
  return takeStep(store, act, ({ requests }) => {
    if (requests.length === 0) throw new StepRefused('That is dealt with already.');
    const what = `Dealt with: ${requests.map((request) => REQUESTS[request]).join(', ')}`;
    return { what, set: { requests: [] } };
  });
}

export function isJoiningFormDue(record: Submission, { joiningForm = [] }: SiteManifest): boolean {
  return (
    joiningForm.length > 0 &&
    !record.joining &&
    STAGES[record.stage].isConfirmed &&
    isStillToCome(record)
  );
}

/** For a message that will itself confirm their place. */
export function isJoiningFormDueOnceConfirmed(record: Submission, site: SiteManifest): boolean {
  return isJoiningFormDue({ ...record, stage: 'confirmed' }, site);
}

export function saveJoiningForm(store: Store, act: Act, answers: JoiningAnswer[]): number {
  const { joining, requests } = recordFor(store, act);
  if (isDeepStrictEqual(joining?.answers, answers))
    throw new StepRefused('You have not changed any answer.');
  const what = joining ? 'Changed the joining form' : 'Filled in the joining form';
  return changeForGood(store, act, what, {
    joining: { at: act.now ?? Date.now(), answers },
    ...(act.who === THE_LEARNER && { requests: [...requests, 'joining'] }),
  });
}

export function deleteJoiningForm(store: Store, act: Act): number {
  const requests = recordFor(store, act).requests.filter((each) => each !== 'joining');
  return changeForGood(store, act, 'Deleted the joining form', { joining: null, requests });
}

export function replaceLink(store: Store, act: Act): number {
  return changeForGood(store, act, LINK_REPLACED, { token: newToken() });
}

export function markIdSeen(store: Store, act: Act): number {
  return takeStep(store, act, () => ({ what: 'Saw their ID', set: { isIdSeen: true } }));
}
