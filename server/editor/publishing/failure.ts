/** Turns whatever stopped a job into words for staff. */
import { nameFromPath } from '@/lib/model/content-files';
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

export function toFailure(error: unknown, fallback = 'Publishing stopped part way.'): Failure {
  if (error instanceof PublishError) return error.failure;
  if (error instanceof GitMissing) return { cause: `${error.message} Tell ${MAINTAINER}` };
  if (error instanceof OutsideContent) return leadsOutside(error.path);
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

function leadsOutside(path: string): Failure {
  return {
    cause:
      `Only what is inside the content folder can be published, and this is a link that leads out ` +
      `of it, or cannot be opened: ${nameFromPath(path)}. It must be replaced with a real file or ` +
      `removed. Tell ${MAINTAINER}`,
  };
}
