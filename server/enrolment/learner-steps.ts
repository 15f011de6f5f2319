/** What a learner can do on their own page, and what staff do about it. None of it moves money or frees a place. */
import { isDeepStrictEqual } from 'node:util';
import type { JoiningAnswer } from '@/lib/forms/joining';
import { today } from '@/lib/model/dates';
import type { SiteManifest } from '@/lib/model/manifest';
import type { Store } from '../store/store';
import { newToken, type LearnerRequest, type Submission } from '../store/submissions';
import { REQUESTS, saidInWords } from './describe';
import { isOff } from './places';
import { saveRecord } from './save';
import { STAGES } from './stages';
import { recordFor, StepRefused, takeStep, type Act } from './take-step';

export const THE_LEARNER = 'The learner';

export const LINK_REPLACED = 'Replaced the link to their own page';

/** A class with no last day is not said to have ended until they have an outcome. */
export function isStillToCome({ class: item, outcome }: Submission): boolean {
  return !item || (!isOff(item) && (item.ends ? item.ends >= today() : !outcome));
}

/** Whether they have accepted the offer that now stands. */
export function hasAccepted({ acceptedAt, stageAt }: Submission): boolean {
  return acceptedAt !== null && acceptedAt >= (stageAt ?? 0);
}

/** What they can say now. Staff may have acted on a slip already, so it can always be taken back. */
export function requestsOpenTo(record: Submission): LearnerRequest[] {
  const { place } = STAGES[record.stage];
  const isOn = place !== 'none' && isStillToCome(record);
  const open = {
    accept: isOn && place === 'offered',
    cannot_come: isOn,
    can_come: true,
    call_me: true,
  };
  return (Object.keys(open) as LearnerRequest[]).filter((request) => open[request]);
}

/** A change with no Undo. Staff cannot unsay what a learner said, and the history must keep no old answer or link. */
function changeForGood(store: Store, act: Act, what: string, set: Partial<Submission>): number {
  return store.commit(() => {
    const record = recordFor(store, act);
    if (record.form !== 'application') throw new StepRefused('This is not an application.');
    saveRecord(store, { ...record, ...set });
    return store.history.add(record.id, { who: act.who, what }, act.now ?? Date.now());
  });
}

/** Saying it again changes nothing. Of all that they say about coming, only the last stands. */
export function makeRequest(store: Store, record: Submission, request: LearnerRequest): void {
  if (record.requests.includes(request)) return;
  if (!requestsOpenTo(record).includes(request)) throw new StepRefused('They cannot say that now.');
  const kept = record.requests.filter(
    (each) => request === 'call_me' || each === 'call_me' || each === 'joining',
  );
  const acceptedAt =
    request === 'accept' ? Date.now() : request === 'cannot_come' ? null : record.acceptedAt;
  const act = { reference: record.reference, who: THE_LEARNER };
  changeForGood(store, act, saidInWords(request), {
    requests: [...kept, request],
    acceptedAt,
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
