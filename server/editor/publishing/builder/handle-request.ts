import type { buildSite } from '@/lib/build/site';
import { exitWithParent } from '@/server/support/subprocess';
import { acquireBuildLock } from '../build-lock';
import type { PublishRequest, RebuildRequest } from '../builder-process';
import { publishJob } from './publish-job';
import { rebuild } from './rebuild';

/** Handles the server's one request, and exits. Tests pass a quicker `build`. */
export function handleRequest(build: typeof buildSite): void {
  exitWithParent();
  process.once('message', async (request: PublishRequest | RebuildRequest) => {
    if (request.type === 'publish') {
      await publishJob(request, build);
      process.exit();
    }
    await acquireBuildLock(request.paths.lock);
    const succeeded = await rebuild(request, build);
    process.exit(succeeded ? 0 : 1);
  });
}
