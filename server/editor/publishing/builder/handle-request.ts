import { exitWithParent } from '@/server/support/subprocess';
import { acquireBuildLock } from '../build-lock';
import type { BuilderRequest, RebuildRequest } from '../builder-process';
import type { BuildTools } from './build-publishable';
import { buildNightly } from './nightly-site';
import { publishJob } from './publish-job';
import { buildFolder, rebuild } from './rebuild';
import { send } from './to-server';

async function rebuildNightly(request: RebuildRequest, tools: BuildTools): Promise<void> {
  const { paths, hasHistory } = request;
  await acquireBuildLock(paths.lock);
  const outcome = await rebuild(request, () =>
    hasHistory ? buildNightly(paths, tools) : buildFolder(paths.content, tools.build),
  );
  if (outcome !== 'not built') await send({ type: 'swapped' });
  if (outcome === 'done') await send({ type: 'copied' });
}

/** Handles the server's one request, and exits. */
export function handleRequest(tools: BuildTools): void {
  exitWithParent();
  process.once('message', async (request: BuilderRequest) => {
    if (request.type === 'rebuild') await rebuildNightly(request, tools);
    else await publishJob(request, tools);
    process.exit();
  });
}
