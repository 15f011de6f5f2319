/** Builds and publishes one press of Publish, and tells the server how far it has got. */
import { dirname, join } from 'node:path';
import type { BuildPhase, buildSite } from '@/lib/build/site';
import { ContentError } from '@/lib/content/problems';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { digestOf } from '@/server/editor/files/survey';
import type { JobPhase } from '@/server/editor/model/publishing';
import { acquireBuildLock } from '../build-lock';
import type { BuilderMessage, PublishRequest } from '../builder-process';
import { PublishError, toFailure } from '../failure';
import { assertNoConflicts, finishOrUndo, goLive } from '../going-live';
import { checkOutDir, removeFolder, tidyUp } from '../out-folder';
import { runPublishCommand } from './publish-command';
import { withoutScratchPath, writeScratchContent } from './scratch-content';

type Build = typeof buildSite;

const AS_STORED: Record<BuildPhase, JobPhase> = {
  checking: 'checking',
  rendering: 'drawing',
  finishing: 'finishing',
};

function send(message: BuilderMessage): Promise<void> {
  return new Promise((sent) => process.send!(message, () => sent()));
}

/** Names files by their paths in the content folder, in its warnings and its problems. */
async function buildScratch(scratch: string, build: Build): ReturnType<Build> {
  const shorten = (text: string): string => withoutScratchPath(text, scratch);
  try {
    const { folder, warnings } = await build(scratch, (phase) => {
      void send({ type: 'progress', phase: AS_STORED[phase] });
    });
    return { folder, warnings: warnings.map(shorten) };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const problems = error.problems.map(({ file, line, message }) => ({
      file: shorten(file),
      line,
      message: shorten(message),
    }));
    throw new PublishError({ cause: 'The check found something to put right first.', problems });
  }
}

async function buildAndGoLive(request: PublishRequest, build: Build): Promise<void> {
  const { content, out, website, lock } = request.paths;
  // The scratch copy is beside the lock that guards it.
  const scratch = join(dirname(lock), 'publishing');
  const serverPid = process.ppid;
  try {
    await send({ type: 'progress', phase: 'checking' });
    finishOrUndo(website);
    tidyUp(out);
    checkOutDir(out);
    assertNoConflicts(new ContentFolder(content), request.files);
    const builtFrom = digestOf(writeScratchContent(request, scratch));
    const { folder, warnings } = await buildScratch(scratch, build);
    await send({ type: 'progress', phase: 'going live', warnings });
    goLive(request, folder, builtFrom, () => {
      // The next server will have told staff that this job failed.
      if (process.ppid !== serverPid) throw new Error('The server has stopped.');
    });
    await send({ type: 'swapped' });
    tidyUp(out);
  } catch (error) {
    // The disk may be full, and forms need the room more.
    if (!(error instanceof PublishError)) removeFolder(scratch);
    throw error;
  }
}

export async function publishJob(request: PublishRequest, build: Build): Promise<void> {
  const { paths, publishCommand } = request;
  try {
    await acquireBuildLock(paths.lock, () => void send({ type: 'waiting for lock' }));
    await buildAndGoLive(request, build);
    if (publishCommand && (await runPublishCommand(publishCommand, paths.out))) {
      await send({ type: 'copied' });
    }
  } catch (error) {
    await send({ type: 'failed', failure: toFailure(error) });
  }
}
