import type { PublishCommand } from '@/server/settings';
import { Subprocess } from '@/server/support/subprocess';
import { readCopyStatus, writeCopyStatus } from '../copy-status';
import type { PublishingPaths } from '../paths';

/**
 * Runs PUBLISH_COMMAND, which copies the pages to their host, and gives true if it succeeds. The
 * caller holds the build lock, so no build replaces the pages meanwhile.
 *
 * The command stays in the build's process group. It can then ask for a password at a terminal,
 * and the server ends all that it started along with the builder.
 */
export async function runPublishCommand(
  { command, timeLimit }: PublishCommand,
  { out, website }: PublishingPaths,
): Promise<boolean> {
  const before = readCopyStatus(website);
  // An earlier failure keeps its time, so that the alarm stays up while this tries again.
  const failBy = (time: number): void =>
    writeCopyStatus(website, { ...before, failedAt: Math.min(time, before.failedAt ?? time) });

  failBy(Date.now() + timeLimit);
  const { succeeded, errors } = await new Subprocess(command, [], {
    shell: true,
    env: { ...process.env, OUT_DIR: out },
    stdio: 'inherit',
    sharesGroup: true,
    timeLimit,
  }).ended;
  if (errors) console.error(`PUBLISH_COMMAND did not finish. ${errors}`);
  if (succeeded) writeCopyStatus(website, { copiedAt: Date.now() });
  else failBy(Date.now());
  return succeeded;
}
