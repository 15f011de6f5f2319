/** Applications that staff take by phone or at the desk. Nobody is mailed. */
import type { Answers } from '@/lib/forms/validate';
import type { Store } from '../store/store';
import type { Post, Submission } from '../store/submissions';
import { changedFields } from './corrections';
import { isRepeat } from './earlier-try';
import { isSamePerson } from './same-person';
import { addRecord, saveRecord } from './save';
import { AFTER_CONTACT } from './stages';
import { atStage, correct, moveClass } from './steps';
import { recordFor, StepRefused, type Act } from './take-step';

type StaffPost = Post & { source: 'phone' | 'walk-in' };

export interface Entered {
  reference: string;
  /** After Back, `next` is a new record for someone else, and `second` for the same person on another course. */
  outcome: 'new' | 'next' | 'second' | 'corrected' | 'unchanged';
}

const ABOUT_THEM = ['fname', 'sname', 'email', 'phone', 'address', 'postcode'];

function isAbout({ answers }: Submission, typed: Answers): boolean {
  // Staff often save a name first, and go Back to add the rest.
  const onlyAdds = ABOUT_THEM.every((name) => !answers[name] || answers[name] === typed[name]);
  return onlyAdds || isSamePerson(answers, typed);
}

/** Whether the record still says what this form last saved. The form leaves out an empty language or class. */
function isAsEntered(
  { submissions }: Store,
  { id, answers }: Submission,
  post: StaffPost,
): boolean {
  const { language, class: className, ...rest } = answers;
  const asPosted = {
    ...rest,
    ...(language && { language }),
    ...(className && { class: className }),
  };
  return submissions.isLastPost(id, { ...post, answers: asPosted });
}

function mend(store: Store, record: Submission, post: StaffPost, act: Act): Entered {
  // The form still holds the answers as they were, so saving it would undo any later change.
  if (!isAsEntered(store, record, post)) {
    throw new StepRefused(
      `You saved this as ${record.reference}, and it has been changed since. Open it, and use “Correct an answer”.`,
    );
  }
  const { class: className = '', ...typed } = post.answers;
  const answers = { ...(record.answers.language && { language: '' }), ...typed };
  const isChanged = changedFields(record.answers, { ...record.answers, ...answers }).length > 0;
  const isMoved = className !== (record.answers.class ?? '');
  if (isChanged) correct(store, act, answers);
  if (isMoved) moveClass(store, act, store.catalogue.findClass(className));
  if (isMoved && post.told) store.submissions.setTold(record.reference, post.told);
  store.submissions.setLastPost(record.id, post);
  return { reference: record.reference, outcome: isChanged || isMoved ? 'corrected' : 'unchanged' };
}

/** Back shows the form with the same id, whether to mend an answer or to enter the next person. */
export function enter(store: Store, post: StaffPost, who: string, now = Date.now()): Entered {
  return store.commit(() => {
    const earlier = store.submissions.withBrowserId(post);
    const repeated = earlier.find((stored) => isRepeat(store, stored, post));
    if (repeated) return { reference: repeated.reference, outcome: 'unchanged' };
    const theirs = earlier.filter((stored) => isAbout(stored, post.answers));
    const same = theirs.find(({ answers }) => answers.coursename === post.answers.coursename);
    if (same) return mend(store, same, post, { reference: same.reference, who, now });

    const record = recordFor(store, { reference: addRecord(store, post, now) });
    saveRecord(store, { ...record, ...atStage('contacted', record, now), owner: who });
    const what = `Took this application ${post.source === 'phone' ? 'by phone' : 'in person'}`;
    store.history.add(record.id, { who, what }, now);
    const outcome = theirs.length > 0 ? 'second' : earlier.length > 0 ? 'next' : 'new';
    return { reference: record.reference, outcome };
  });
}

/** As `enter`, for someone who enquired or asked for a call. That form is done with, and keeps its notes. */
export function enterFromRequest(store: Store, act: Act, post: StaffPost): Entered {
  const { who, now = Date.now() } = act;
  return store.commit(() => {
    const request = recordFor(store, act);
    const made = store.submissions.linkedTo(request);
    if (made) {
      const isAfterBack = store.submissions.withBrowserId(post).some(({ id }) => id === made.id);
      if (isAfterBack) return enter(store, post, who, now);
      throw new StepRefused(`This has already become application ${made.reference}.`);
    }
    const entered = enter(store, post, who, now);
    const became = entered.reference;
    saveRecord(store, {
      ...request,
      ...atStage(AFTER_CONTACT[request.form], request, now),
      became,
      owner: request.owner ?? who,
      spam: false,
    });
    store.history.add(request.id, { who, what: `Made application ${became} from this` }, now);
    return entered;
  });
}
