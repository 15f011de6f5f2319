import { useEffect } from 'react';
import { fetchJson, SignedOut } from '../browser/fetch-json';
import { editHref } from '../model/hrefs';
import type { ProgressResponse } from '../model/responses';
import type { Editing } from './use-autosave';

const PROGRESS_MS = 300;

/** Asks how publishing is going, for as long as it runs. */
export function usePublishing(path: string, { status, dispatch }: Editing): void {
  const { isRunning } = status.progress;
  useEffect(() => {
    if (!isRunning) return;
    let isFollowing = true;
    let timer = setTimeout(ask, PROGRESS_MS);

    async function ask(): Promise<void> {
      try {
        const progress = await fetchJson<ProgressResponse>(editHref(path, 'progress'));
        dispatch({ type: 'progressed', progress });
      } catch (failure) {
        if (failure instanceof SignedOut) return dispatch({ type: 'failed', failure });
        // The server may be restarting, and will then say how it ended.
      }
      if (isFollowing) timer = setTimeout(ask, PROGRESS_MS);
    }

    return () => {
      isFollowing = false;
      clearTimeout(timer);
    };
  }, [path, isRunning, dispatch]);
}
