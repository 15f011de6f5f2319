/** Builds the content with a job's edits, and without the changes by hand that have mistakes. */
import { dirname, join } from 'node:path';
import type { BuildPhase, buildSite } from '@/lib/build/site';
import { ContentError } from '@/lib/content/problems';
import { digestOf } from '@/server/editor/files/survey';
import type { Check, LiveVersions } from '@/server/editor/history/live-versions';
import { markAsSentence, type LeftBehind, type Mark } from '@/server/editor/model/checks';
import type { JobPhase } from '@/server/editor/model/publishing';
import { markAmong } from '@/server/editor/worker/child/snapshot';
import type { Overlay } from '@/server/editor/worker/requests';
import { PublishError } from '../failure';
import { removeFolder } from '../out-folder';
import type { PublishingPaths } from '../paths';
import type { FinishedSite } from './rebuild';
import { writeScratchContent } from './scratch-content';
import { haveRecorded, send } from './to-server';

/** Tests pass quicker ones. */
export interface BuildTools {
  build: typeof buildSite;
  check: Check;
}

const AS_STORED: Record<BuildPhase, JobPhase> = {
  checking: 'checking',
  rendering: 'drawing',
  finishing: 'finishing',
};

/** The scratch copy is beside the lock that guards it. */
export function scratchFolder({ lock }: PublishingPaths): string {
  return join(dirname(lock), 'publishing');
}

function mistakesFound(mistakes: Mark[]): PublishError {
  return new PublishError({ cause: 'The check found something to put right first.', mistakes });
}

/** Tells the server of them too. It throws if the content has a mistake even without them. */
export async function chooseLeftBehind(
  versions: LiveVersions,
  edits: Overlay,
): Promise<LeftBehind[]> {
  // The build checks the content itself, so most jobs need no check here.
  if (versions.leftBehind(Object.keys(edits)).length === 0) return [];
  const { leftBehind, problems } = await versions.choose(edits);
  if (problems.length > 0) throw mistakesFound(problems);
  await send({ type: 'left behind', leftBehind });
  return leftBehind;
}

/** Builds a scratch copy of the content, with the live versions and then the edits laid over it. */
export async function buildScratch(
  paths: PublishingPaths,
  { build, check }: BuildTools,
  live: Overlay,
  edits: Overlay,
): Promise<FinishedSite> {
  const scratch = scratchFolder(paths);
  try {
    const builtFrom = digestOf(writeScratchContent(paths.content, scratch, live, edits));
    const { folder, notes, files, warnings } = await build(scratch, (phase) => {
      void send({ type: 'progress', phase: AS_STORED[phase] });
    });
    // The content folder has never held this mixture, so no entry of the history would match it.
    if (Object.keys(live).length > 0) await haveRecorded(scratch);
    const noted = notes.map((note) => markAsSentence(markAmong(files, note)));
    return { folder, warnings: [...noted, ...warnings], builtFrom };
  } catch (error) {
    // The build words its problems for a text editor, so the check is asked for the form's words.
    const mistakes = error instanceof ContentError ? await check({ ...live, ...edits }) : [];
    if (mistakes.length > 0) throw mistakesFound(mistakes);
    // The disk may be full, and forms need the room more.
    removeFolder(scratch);
    throw error;
  }
}
