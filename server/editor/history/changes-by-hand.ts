/** Compares the content folder with the content that is live, which the history holds. */
import { readBuiltFrom } from '../files/built-from';
import type { ContentFolder } from '../files/content-folder';
import { differences, digestOf, isWithin, survey, unusablePaths } from '../files/survey';
import type { FileChange, History } from './history';

export interface ChangesByHand {
  /** The files that were changed, added or deleted on the disk, and are not live yet. */
  changed: FileChange[];
  /** What cannot be read, each with the live files whose place it has taken. */
  unusable: { path: string; replaces: FileChange[] }[];
}

export async function findChangesByHand(
  folder: ContentFolder,
  history: History,
  out: string,
): Promise<ChangesByHand> {
  const now = await survey(folder);
  const builtFrom = await readBuiltFrom(out);
  const isLive = digestOf(now) === builtFrom;
  const live = isLive ? now : ((await history.behind(builtFrom).catch(() => undefined)) ?? now);
  const all = differences(live, now).map((path) => ({
    path,
    before: live.get(path),
    after: now.get(path),
  }));
  const unusable = unusablePaths(folder);
  return {
    changed: all.filter(({ path }) => !unusable.some((each) => isWithin(path, each))),
    unusable: unusable.map((each) => ({
      path: each,
      replaces: all.filter(({ path }) => isWithin(path, each)),
    })),
  };
}
