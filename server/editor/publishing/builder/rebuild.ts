/** Builds the content folder as it is, for `npm run build` and for the nightly build. */
import { relative } from 'node:path';
import type { buildSite } from '@/lib/build/site';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { digestOf, survey } from '@/server/editor/files/survey';
import type { RebuildRequest } from '../builder-process';
import { finishOrUndo } from '../going-live';
import { checkOutDir, replaceSite } from '../out-folder';
import { runPublishCommand } from './publish-command';

/** Prints the outcome, and gives true if all went well. The caller holds the build lock. */
export async function rebuild(request: RebuildRequest, build: typeof buildSite): Promise<boolean> {
  const { content, out, website } = request.paths;
  const shownOut = relative('.', out).startsWith('..') ? out : relative('.', out) || '.';
  try {
    // `npm start` builds before it serves, and must not build half of a change.
    finishOrUndo(website);
    checkOutDir(out);
    // The digest comes first, so that a file changed during the build still shows as waiting.
    const builtFrom = await survey(new ContentFolder(content)).then(digestOf, () => '');
    const { folder, warnings } = await build(content);
    replaceSite(folder, out, builtFrom);
    for (const warning of warnings) console.warn(`Warning: ${warning}`);
    console.log(`The site is built, in ${shownOut}.`);
  } catch (error) {
    console.error((error as Error).message);
    console.error(`\nThe site was not built. Nothing in ${shownOut} has changed.`);
    return false;
  }

  if (!request.publishCommand || (await runPublishCommand(request.publishCommand, out)))
    return true;
  console.error('The site was built, but PUBLISH_COMMAND failed, so it may not have been copied.');
  return false;
}
