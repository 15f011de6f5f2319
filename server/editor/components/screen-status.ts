/** What the screen knows about saving, checking and publishing, and how each event changes it. */
import { isOver } from '../model/publishing';
import type { AutosaveResponse, ProgressResponse, ShownCheck } from '../model/responses';
import type { PublishBlocker } from './CheckSummary';

export interface ScreenStatus {
  /** The hidden fields, which the plain form posts too. */
  state: Record<string, string>;
  /** This is true while the server has all that has been typed. */
  isSaved: boolean;
  /** Why the last request failed, until one gets through. */
  failure?: Error;
  check: ShownCheck;
  blocker?: PublishBlocker;
  progress: ProgressResponse;
  /** What colleagues have done since the page opened. */
  notices: string[];
}

export type ScreenEvent =
  | { type: 'typed' }
  | { type: 'saved'; saved: AutosaveResponse; isLatest: boolean; state: ScreenStatus['state'] }
  | { type: 'failed'; failure: Error }
  | { type: 'progressed'; progress: ProgressResponse };

export function nextStatus(status: ScreenStatus, event: ScreenEvent): ScreenStatus {
  const { progress, notices } = status;
  switch (event.type) {
    case 'typed': {
      // How the last press of Publish ended is no longer about what is on the screen.
      const job = progress.job && isOver(progress.job) ? undefined : progress.job;
      return { ...status, isSaved: false, progress: { ...progress, job } };
    }
    case 'saved': {
      const { saved, isLatest, state } = event;
      const { notice, isChanged } = saved;
      const isNews = notice && !notices.includes(notice);
      const next = {
        ...status,
        state,
        failure: undefined,
        notices: isNews ? [...notices, notice] : notices,
      };
      // If more has been typed since, this check's lines may have moved.
      if (!isLatest) return next;
      return {
        ...next,
        isSaved: true,
        check: saved,
        blocker: undefined,
        progress: { ...progress, isChanged },
      };
    }
    case 'failed':
      return { ...status, failure: event.failure };
    case 'progressed':
      return {
        ...status,
        progress: event.progress,
        failure: status.isSaved ? undefined : status.failure,
      };
  }
}
