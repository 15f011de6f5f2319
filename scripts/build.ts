import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { SAMPLE_DOMAIN } from '@/lib/content/kinds/site';
import { buildDate, readContent } from '@/lib/content/load';
import { formatProblem, formatProblems } from '@/lib/content/problems';
import { applyEnvironment, contentDirectory, setting } from '@/lib/settings/environment';
import { finishExport } from './build/finish';
import { checkOutDir, publish, waitForTurn } from './build/publish';
import { heavyPageWarnings } from './build/weight';

/** The same folder as in next.config.mjs. */
const EXPORT = '.cache/export';
const OUT_DIR = setting('OUT_DIR') ?? 'out';

async function build(): Promise<void> {
  await waitForTurn();
  checkOutDir(OUT_DIR);
  process.env.BUILD_DATE = buildDate();
  const { content, problems, notes } = await readContent(contentDirectory(), { drafts: false });
  if (!content) throw new Error(formatProblems(problems));

  rmSync(EXPORT, { recursive: true, force: true });
  const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
  const { status } = spawnSync(process.execPath, [next, 'build'], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (status !== 0) throw new Error('The pages could not be made. The cause is above.');

  await finishExport(EXPORT, content);
  const warnings = [...notes.map(formatProblem), ...heavyPageWarnings(EXPORT, content)];
  if (SAMPLE_DOMAIN.test(content.site.url)) {
    warnings.push(
      `The url in site.md is still the sample, ${content.site.url}. Search engines will be given the wrong address. ` +
        '"npm run content -- launch" lists all that is left to do.',
    );
  }
  publish(EXPORT, OUT_DIR);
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
