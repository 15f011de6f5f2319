import { Subprocess } from '@/server/support/subprocess';
import { BUILD_TIME_LIMIT } from '../builder-process';

/**
 * Runs PUBLISH_COMMAND, which copies the pages to their host, and gives true if it succeeds. The
 * caller holds the build lock, so no build replaces the pages meanwhile.
 *
 * The command stays in the build's process group. It can then ask for a password at a terminal,
 * and the server ends it along with the builder. Its own time limit is for `npm run build`, which
 * no server watches.
 */
export async function runPublishCommand(command: string, out: string): Promise<boolean> {
  const { succeeded, errors } = await new Subprocess(command, [], {
    shell: true,
    env: { ...process.env, OUT_DIR: out },
    stdio: 'inherit',
    sharesGroup: true,
    timeLimit: BUILD_TIME_LIMIT,
  }).ended;
  if (errors) console.error(errors);
  return succeeded;
}
