import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { buildSite } from '@/lib/build/site';
import { applyEnvironment, contentDirectory, setting } from '@/lib/settings/environment';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { digestOf, survey } from '@/server/editor/files/survey';
import { checkOutDir, publish, waitForTurn } from './replace-site';

const OUT_DIR = setting('OUT_DIR') ?? 'out';

async function build(): Promise<void> {
  await waitForTurn();
  checkOutDir(OUT_DIR);
  // Before the build, so that a file changed during it still shows as waiting.
  const builtFrom = await survey(new ContentFolder(contentDirectory())).then(digestOf, () => '');
  const { folder, warnings } = await buildSite(contentDirectory());
  publish(folder, OUT_DIR, builtFrom);
  for (const warning of warnings) console.warn(`Warning: ${warning}`);
  console.log(`The site is built, in ${OUT_DIR}.`);
}

/** Copies the pages to wherever they are hosted. Tests and benchmarks build with --no-publish. */
function runPublishCommand(): void {
  const command = setting('PUBLISH_COMMAND');
  if (!command || process.argv.includes('--no-publish')) return;
  const env = { ...process.env, OUT_DIR: resolve(OUT_DIR) };
  if (spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0) return;
  console.error('The site was built, but PUBLISH_COMMAND failed, so it may not have been copied.');
  process.exitCode = 1;
}

applyEnvironment();
try {
  await build();
  runPublishCommand();
} catch (error) {
  console.error((error as Error).message);
  console.error(`\nThe site was not built. Nothing in ${OUT_DIR} has changed.`);
  process.exitCode = 1;
}
