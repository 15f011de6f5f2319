/** Finding the record that a post repeats or corrects. With none, the post is a new record. */
import type { CourseDetails } from '../store/catalogue';
import type { Store } from '../store/store';
import type { Post, Submission } from '../store/submissions';
import { DAY, MINUTE } from '../support/time';
import { isCorrectionWithId, isCorrectionWithoutId } from './corrections';

const CORRECTION_WINDOW = 30 * MINUTE;

function namesOf({ name, earlier }: CourseDetails): string[] {
  return [name, ...earlier];
}

/** A name can pass from one course to another, and then the same words ask for a different course. */
function isForCourseWithSharedName(store: Store, { course }: Submission, post: Post): boolean {
  if (!course || course.name === post.answers.coursename) return false;
  const wanted = store.catalogue.courses().find(({ name }) => name === post.answers.coursename);
  return wanted !== undefined && namesOf(wanted).some((name) => namesOf(course).includes(name));
}

/** Whether the sender last posted exactly this for the record, whatever staff have changed since. */
export function isRepeat(store: Store, stored: Submission, post: Post): boolean {
  return (
    store.submissions.isLastPost(stored.id, post) && !isForCourseWithSharedName(store, stored, post)
  );
}

/** A browser keeps its id until it hears a reply, so one id may cover several people or courses. */
export function earlierTry(store: Store, post: Post, now: number): Submission | undefined {
  const { submissions } = store;
  const withSameId = submissions.withBrowserId(post);
  const repeated = [...withSameId, ...submissions.withSameAnswers(post, now, DAY)].find((stored) =>
    isRepeat(store, stored, post),
  );
  if (repeated) return repeated;
  if (post.browserId) {
    return withSameId.find(({ answers }) => isCorrectionWithId(answers, post.answers));
  }
  if (post.spam) return undefined;
  return submissions
    .fromSameSender(post, now, CORRECTION_WINDOW)
    .find(
      ({ form, spam, answers }) =>
        form === post.form && !spam && isCorrectionWithoutId(answers, post.answers),
    );
}
