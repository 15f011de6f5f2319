import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { SAMPLE_DOMAIN } from '@/lib/content/kinds/site';
import { buildDate, readContent } from '@/lib/content/load';
import { ContentError, formatProblem } from '@/lib/content/problems';
import { finishExport } from './finish';
import { heavyPageWarnings } from './weight';

export type BuildStage = 'checking' | 'drawing' | 'finishing';

export interface BuiltSite {
  /** The finished site. It stays until the next build starts. */
  folder: string;
  warnings: string[];
}

/** The same folder as in next.config.mjs. */
const EXPORT = '.cache/export';

async function draw(contentFolder: string): Promise<void> {
  rmSync(EXPORT, { recursive: true, force: true });
  const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
  const child = spawn(process.execPath, [next, 'build'], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production', CONTENT_DIR: resolve(contentFolder) },
  });
  const [status] = await once(child, 'exit');
  if (status !== 0) throw new Error('The pages could not be made. The cause is above.');
}

/**
 * Makes the site from a content folder, and leaves out/ alone. Mistakes throw a `ContentError`.
 * Builds share their working folders, so the caller must first `waitForTurn`.
 */
export async function buildSite(
  contentFolder: string,
  onStage?: (stage: BuildStage) => void,
): Promise<BuiltSite> {
  onStage?.('checking');
  process.env.BUILD_DATE = buildDate();
  const { content, problems, notes } = await readContent(contentFolder);
  if (!content) throw new ContentError(problems);

  onStage?.('drawing');
  await draw(contentFolder);

  onStage?.('finishing');
  await finishExport(EXPORT, content);
  const warnings = [...notes.map(formatProblem), ...heavyPageWarnings(EXPORT, content)];
  if (SAMPLE_DOMAIN.test(content.site.url)) {
    warnings.push(
      `The url in site.md is still the sample, ${content.site.url}. Search engines will be given the wrong address. ` +
        '"npm run content -- launch" lists all that is left to do.',
    );
  }
  return { folder: resolve(EXPORT), warnings };
}
