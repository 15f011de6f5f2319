/** A check that always answers, so that a file whose check or preview fails still opens and saves. */
import { describeError, UNREADABLE } from '@/lib/content/failures';
import { nameFromPath } from '@/lib/model/content-files';
import type { CheckResult } from '@/server/editor/model/checks';
import type { PendingChanges } from '../requests';
import { check } from './checks';
import { logFailure } from './failures';

const NOTHING_FOUND: CheckResult = { problems: [], notes: [], mentions: [] };

export async function safeCheck(
  pending: PendingChanges,
  heldPictures?: string[],
): Promise<CheckResult> {
  try {
    return await check(pending, heldPictures);
  } catch (error) {
    const { path } = pending;
    logFailure(path, describeError(error));
    // It may be only the preview that failed.
    const found = await check(pending).catch(() => NOTHING_FOUND);
    const failure = { path, title: nameFromPath(path), line: 1, message: UNREADABLE };
    return { ...found, problems: [failure, ...found.problems] };
  }
}
