/** Does the work of one job, and tells the server how far it has got. */
import { existsSync } from 'node:fs';
import { nameFromPath } from '@/lib/model/content-files';
import { Changes } from '@/server/editor/changes/changes';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { LiveVersions } from '@/server/editor/history/live-versions';
import type { Overlay } from '@/server/editor/worker/requests';
import { acquireBuildLock } from '../build-lock';
import type { CopyRequest, PublishRequest } from '../builder-process';
import { PublishError, toFailure } from '../failure';
import { assertNoConflicts, finishOrUndo, goLive } from '../going-live';
import { checkOutDir, removeFolder, tidyUp } from '../out-folder';
import {
  buildScratch,
  chooseLeftBehind,
  scratchFolder,
  type BuildTools,
} from './build-publishable';
import { runPublishCommand } from './publish-command';
import { send } from './to-server';

function editsOf({ files, paths }: PublishRequest): Overlay {
  const changes = new Changes(paths.website);
  const edits = Object.entries(files).map(([path, { next }]) => {
    if (next && !existsSync(changes.fileOf(next)))
      throw new PublishError({
        cause: `The change to “${nameFromPath(path)}” is lost. Make the change again.`,
      });
    return [path, next && changes.fileOf(next)];
  });
  return Object.fromEntries(edits);
}

async function buildAndGoLive(request: PublishRequest, tools: BuildTools): Promise<void> {
  const { paths, files } = request;
  const serverPid = process.ppid;
  await send({ type: 'progress', phase: 'checking' });
  checkOutDir(paths.out);
  assertNoConflicts(new ContentFolder(paths.content), files);

  const edits = editsOf(request);
  const versions = await LiveVersions.find(paths, tools.check);
  const behind = (await chooseLeftBehind(versions, edits)).map(({ path }) => path);
  const isAllBehind = behind.length > 0 && behind.length === versions.paths.length;
  if (isAllBehind && Object.keys(edits).length === 0)
    throw new PublishError({ cause: 'Every change by hand has something to put right first.' });

  const site = await buildScratch(paths, tools, versions.overlayFor(behind), edits);
  await send({ type: 'progress', phase: 'going live', warnings: site.warnings });
  try {
    goLive(request, site.folder, site.builtFrom, () => {
      // The next server will have told staff that this job failed.
      if (process.ppid !== serverPid) throw new Error('The server has stopped.');
    });
  } catch (error) {
    // The disk may be full, and forms need the room more.
    removeFolder(scratchFolder(paths));
    throw error;
  }
  await send({ type: 'swapped' });
  tidyUp(paths.out);
}

export async function publishJob(
  request: PublishRequest | CopyRequest,
  tools: BuildTools,
): Promise<void> {
  const { paths, publishCommand } = request;
  try {
    await acquireBuildLock(paths.lock, () => void send({ type: 'waiting for lock' }));
    finishOrUndo(paths.website);
    tidyUp(paths.out);
    if (request.type === 'publish') await buildAndGoLive(request, tools);
    else await send({ type: 'progress', phase: 'going live' });
    if (publishCommand && (await runPublishCommand(publishCommand, paths))) {
      await send({ type: 'copied' });
    }
  } catch (error) {
    await send({ type: 'failed', failure: toFailure(error) });
  }
}
