/** Makes the nightly build's site. Unlike `npm run build`, it lets a bad change by hand stay behind. */
import { LiveVersions } from '@/server/editor/history/live-versions';
import { PublishError } from '../failure';
import type { PublishingPaths } from '../paths';
import { buildScratch, chooseLeftBehind, type BuildTools } from './build-publishable';
import { buildFolder, type FinishedSite } from './rebuild';

export async function buildNightly(
  paths: PublishingPaths,
  tools: BuildTools,
): Promise<FinishedSite> {
  const versions = await LiveVersions.find(paths, tools.check);
  const leftBehind = await chooseLeftBehind(versions, {}).catch((error) => {
    // The folder as it is names every mistake in the log, or builds if it needs only its links.
    if (error instanceof PublishError) return [];
    throw error;
  });
  if (leftBehind.length === 0) return buildFolder(paths.content, tools.build);
  return buildScratch(paths, tools, versions.overlayFor(leftBehind.map(({ path }) => path)), {});
}
