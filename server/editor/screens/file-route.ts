/** A route that ends in the path of one content file. */
import { isMarkdown } from '@/lib/model/content-files';
import { notFound, type Outcome, type Visit } from '@/server/office/shell/route';
import { OpenFile } from '../changes/open-file';
import type { Editor } from '../editor';
import { OutsideContent } from '../files/content-folder';
import { isOfficeOnly } from '../model/files';
import { editHref, type FileAction } from '../model/hrefs';
import { checkMayChange } from './publishing';
import { editorRoute, type EditorRoute } from './route';

export const NO_SUCH_FILE =
  'There is no such page or file. It may have been deleted, or discarded.';

export function openFile(visit: Visit, editor: Editor, path: string): OpenFile {
  const { folder } = editor;
  try {
    if (!isMarkdown(path)) throw notFound(NO_SUCH_FILE);
    // By where it really is, so that a link to site.md is no way round.
    const isSite = isOfficeOnly(path) || folder.locate(path) === folder.locate('site.md');
    checkMayChange(visit, [isSite ? 'site.md' : path]);
  } catch (error) {
    throw error instanceof OutsideContent ? notFound(NO_SUCH_FILE) : error;
  }
  return new OpenFile(editor, path, visit.person);
}

export async function bytesOf(file: OpenFile): Promise<Buffer> {
  const bytes = await file.bytes();
  if (!bytes) throw notFound(NO_SUCH_FILE);
  return bytes;
}

export type FileHandler = (
  visit: Visit,
  editor: Editor,
  file: OpenFile,
) => Outcome | Promise<Outcome>;

export function fileRoute(
  method: EditorRoute['method'],
  action: FileAction | undefined,
  handler: FileHandler,
): EditorRoute {
  const path = `${editHref('', action)}*` as EditorRoute['path'];
  return editorRoute(method, path, (visit, editor) =>
    handler(visit, editor, openFile(visit, editor, visit.params['*']!)),
  );
}
