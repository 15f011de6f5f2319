/** Turns whatever stopped a job into words for staff. */
import { errorCode } from '@/server/support/reporting';
import { OutsideContent } from '../files/content-folder';
import { GitMissing } from '../history/git';
import type { Failure } from '../model/publishing';

/** An expected failure, which already has its words for staff. */
export class PublishError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.cause);
  }
}

const MAINTAINER = 'whoever looks after the website.';
const MOST_PATHS = 5;

export function toFailure(error: unknown, fallback = 'Publishing stopped part way.'): Failure {
  if (error instanceof PublishError) return error.failure;
  if (error instanceof GitMissing) return { cause: `${error.message} Tell ${MAINTAINER}` };
  if (error instanceof OutsideContent) return leadsOutside([error.path]);
  const detail = error instanceof Error ? error.message : String(error);
  const text = `${errorCode(error)} ${detail}`;
  if (/ENOSPC|EDQUOT|EFBIG|SIGXFSZ|No space left|quota exceeded|File too large/i.test(text)) {
    return { cause: `The server’s disk is full. Tell ${MAINTAINER}`, detail };
  }
  if (/EACCES|EPERM|EROFS|Permission denied/.test(text)) {
    return { cause: `The server may not change the website’s files. Tell ${MAINTAINER}`, detail };
  }
  return {
    cause: `${fallback} Try again, and if it fails tell ${MAINTAINER}`,
    detail,
  };
}

export function leadsOutside(paths: string[]): Failure {
  return {
    cause:
      `Only what is inside the content folder can be published, and this is a link that leads out ` +
      `of it, or cannot be opened: ${paths.join(', ')}. It must be replaced with a real file or ` +
      `removed. Tell ${MAINTAINER}`,
  };
}

function listPaths(paths: string[]): string {
  return paths.slice(0, MOST_PATHS).join(', ') + (paths.length > MOST_PATHS ? ' and others' : '');
}

/** A job builds the changes made by hand too, so one of them may be why its check failed. */
export function blameChangesByHand(failure: Failure, pathsByHand: string[]): Failure {
  if (pathsByHand.length === 0) return failure;
  const faulty = pathsByHand.filter((path) => failure.problems?.some(({ file }) => file === path));
  const cause =
    faulty.length > 0
      ? `There is a mistake in ${listPaths(faulty)}, which someone changed by hand. ` +
        'Nothing can be published until it is put right or discarded.'
      : `${failure.cause} The cause may be a change by hand, to ${listPaths(pathsByHand)}.`;
  return { ...failure, byHand: true, cause };
}
