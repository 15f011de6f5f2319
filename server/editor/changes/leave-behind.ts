/**
 * Of several changes, chooses those that must stay behind so that the rest can be published. It
 * knows a change only by its path, and learns all else by trying the check.
 */
import { isAmong, type LeftBehind, type Mark } from '../model/checks';

/** Checks the content with every change in it but those at these paths. */
export type CheckWithout = (paths: string[]) => Promise<Mark[]>;

export interface WhatStaysBehind {
  leftBehind: LeftBehind[];
  /** The problems that remain even so. Nothing can be published while there are any. */
  problems: Mark[];
}

/** Finds the changes that are to blame for some of the problems. */
async function toBlame(
  problems: Mark[],
  suspects: string[],
  checkWithout: CheckWithout,
): Promise<string[]> {
  const faulty = suspects.filter((path) => problems.some((mark) => mark.path === path));
  if (faulty.length > 0) return faulty;
  // A deletion or a new title shows as a problem in the files that link to it.
  for (const path of suspects) {
    if (!problems.every(isAmong(await checkWithout([path])))) return [path];
  }
  return suspects;
}

/** Takes back in each change that adds no problem, and says what the others would add. */
export async function takeBackIn(
  paths: string[],
  checkWithout: CheckWithout,
): Promise<WhatStaysBehind> {
  const problems = await checkWithout(paths);
  const isKnown = isAmong(problems);
  const leftBehind: LeftBehind[] = [];
  for (const path of paths) {
    const others = paths.filter((other) => other !== path);
    const added = (await checkWithout(others)).filter((mark) => !isKnown(mark));
    // One that was passed over may have needed this one, so all are tried again.
    if (added.length === 0) return takeBackIn(others, checkWithout);
    leftBehind.push({ path, problems: added });
  }
  return { leftBehind, problems };
}

export async function leaveBehind(
  paths: string[],
  checkWithout: CheckWithout,
): Promise<WhatStaysBehind> {
  let problems = await checkWithout([]);
  if (problems.length === 0) return { leftBehind: [], problems };

  const isThereAnyway = isAmong(await checkWithout(paths));
  const behind: string[] = [];
  while (behind.length < paths.length && !problems.every(isThereAnyway)) {
    const blamed = await toBlame(
      problems.filter((mark) => !isThereAnyway(mark)),
      paths.filter((path) => !behind.includes(path)),
      (more) => checkWithout([...behind, ...more]),
    );
    behind.push(...blamed);
    problems = await checkWithout(behind);
  }
  return takeBackIn(behind, checkWithout);
}
