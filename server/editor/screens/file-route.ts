/** A route that ends in the path of one content file. */
import { notFound, type Outcome, type Visit } from '@/server/office/shell/route';
import { OpenFile } from '../drafts/open-file';
import type { Website } from '../editor';
import { OutsideContent } from '../files/content-folder';
import { editHref, isOfficeOnly, type FileAction } from '../model/editing';
import { checkMayChange } from './publishing';
import { websiteRoute, type EditorRoute } from './route';

export const NO_SUCH_FILE =
  'There is no such page or file. It may have been deleted, or discarded.';

export function openFile(visit: Visit, website: Website, path: string): OpenFile {
  const { folder } = website;
  try {
    if (!/\.md$/i.test(path)) throw notFound(NO_SUCH_FILE);
    // By where it really is, so that a link to site.md is no way round.
    const isSite = isOfficeOnly(path) || folder.locate(path) === folder.locate('site.md');
    checkMayChange(visit, [isSite ? 'site.md' : path]);
  } catch (error) {
    throw error instanceof OutsideContent ? notFound(NO_SUCH_FILE) : error;
  }
  return new OpenFile(website, path, visit.person);
}

export async function bytesOf(file: OpenFile): Promise<Buffer> {
  const bytes = await file.bytes();
  if (!bytes) throw notFound(NO_SUCH_FILE);
  return bytes;
}

export type FileHandler = (
  visit: Visit,
  website: Website,
  file: OpenFile,
) => Outcome | Promise<Outcome>;

export function fileRoute(
  method: EditorRoute['method'],
  action: FileAction | undefined,
  handler: FileHandler,
): EditorRoute {
  const path = `${editHref('', action)}*` as EditorRoute['path'];
  return websiteRoute(method, path, (visit, website) =>
    handler(visit, website, openFile(visit, website, visit.params['*']!)),
  );
}
