/** Replaces the site and leaves the content alone, for `npm run build` and for the nightly build. */
import { relative } from 'node:path';
import type { buildSite, BuiltSite } from '@/lib/build/site';
import { formatProblem } from '@/lib/content/problems';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { digestOf, survey } from '@/server/editor/files/survey';
import type { RebuildRequest } from '../builder-process';
import { finishOrUndo } from '../going-live';
import { checkOutDir, replaceSite } from '../out-folder';
import { runPublishCommand } from './publish-command';

export interface FinishedSite extends Pick<BuiltSite, 'folder' | 'warnings'> {
  /** The digest of the content that it was built from. */
  builtFrom: string;
}

/** Builds the content folder as it is. */
export async function buildFolder(content: string, build: typeof buildSite): Promise<FinishedSite> {
  // The digest comes first, so that a file changed during the build still shows as waiting.
  const builtFrom = await survey(new ContentFolder(content)).then(digestOf, () => '');
  const { folder, notes, warnings } = await build(content);
  return { folder, warnings: [...notes.map(formatProblem), ...warnings], builtFrom };
}

/** Prints the outcome too. The caller holds the build lock. */
export async function rebuild(
  { paths, publishCommand }: Pick<RebuildRequest, 'paths' | 'publishCommand'>,
  makeSite: () => Promise<FinishedSite>,
): Promise<'not built' | 'not copied' | 'done'> {
  const { out, website } = paths;
  const shownOut = relative('.', out).startsWith('..') ? out : relative('.', out) || '.';
  try {
    // `npm start` builds before it serves, and must not build half of a change.
    finishOrUndo(website);
    checkOutDir(out);
    const { folder, warnings, builtFrom } = await makeSite();
    replaceSite(folder, out, builtFrom);
    for (const warning of warnings) console.warn(`Warning: ${warning}`);
    console.log(`The site is built, in ${shownOut}.`);
  } catch (error) {
    console.error((error as Error).message);
    console.error(`\nThe site was not built. Nothing in ${shownOut} has changed.`);
    return 'not built';
  }

  if (!publishCommand || (await runPublishCommand(publishCommand, paths))) return 'done';
  console.error('The site was built, but PUBLISH_COMMAND failed, so it may not have been copied.');
  return 'not copied';
}
