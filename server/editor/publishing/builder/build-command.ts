/** The work of `npm run build`, which runs in the terminal's own process. */
import { resolve } from 'node:path';
import { buildSite } from '@/lib/build/site';
import {
  applyEnvironment,
  contentDirectory,
  environment,
  setting,
} from '@/lib/settings/environment';
import { readPublishCommand, type PublishCommand } from '@/server/settings';
import { DriverMissing } from '@/server/store/driver';
import { acquireBuildLock, BUILD_LOCK } from '../build-lock';
import { websiteFolder } from '../paths';
import { buildFolder, rebuild } from './rebuild';

/**
 * The lock needs the SQLite driver, which `npm ci --ignore-scripts` leaves out before Node 22.14.
 * No server can run there either, so the build goes ahead.
 */
async function lockIfPossible(lock: string): Promise<void> {
  try {
    await acquireBuildLock(lock, () =>
      console.log('Another build is running. This one will start when it ends.'),
    );
  } catch (error) {
    if (!(error instanceof DriverMissing)) throw error;
    console.warn(
      'Warning: SQLite is not set up, so this build has no lock. Start no other until it ends. ' +
        '"npm run setup" sets it up.',
    );
  }
}

/** Gives the exit code. Tests and benchmarks pass --no-publish, which skips PUBLISH_COMMAND. */
export async function runBuildCommand(args: string[]): Promise<number> {
  applyEnvironment();
  const paths = {
    content: contentDirectory(),
    out: resolve(setting('OUT_DIR') ?? 'out'),
    website: websiteFolder(setting('DATA_DIR') ?? 'data'),
    lock: resolve(BUILD_LOCK),
  };
  let publishCommand: PublishCommand | undefined;
  try {
    if (!args.includes('--no-publish')) publishCommand = readPublishCommand(environment());
  } catch (error) {
    console.error((error as Error).message);
    return 1;
  }
  try {
    await lockIfPossible(paths.lock);
  } catch (error) {
    console.error(`The site was not built, because its lock cannot be taken. ${error}`);
    return 1;
  }
  const outcome = await rebuild({ paths, publishCommand }, () =>
    buildFolder(paths.content, buildSite),
  );
  return outcome === 'done' ? 0 : 1;
}
