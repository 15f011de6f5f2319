/** A route that ends in the path of one content file. */
import { isMarkdown } from '@/lib/model/content-files';
import { OpenFile } from '@/server/editor/changes/open-file';
import type { Editor } from '@/server/editor/editor';
import { OutsideContent } from '@/server/editor/files/content-folder';
import { isOfficeOnly } from '@/server/editor/model/files';
import { editHref, type FileAction } from '@/server/editor/model/hrefs';
import { notFound, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import { checkMayChange } from './permissions';
import { editorRoute, type EditorRoute } from './route';

export const NO_SUCH_FILE =
  'There is no such page or file. It may have been deleted, or discarded.';

export function openFile(request: OfficeRequest, editor: Editor, path: string): OpenFile {
  const { folder } = editor;
  try {
    if (!isMarkdown(path)) throw notFound(NO_SUCH_FILE);
    // Real locations are compared, so that a symbolic link to site.md is guarded too.
    const isSite = isOfficeOnly(path) || folder.locate(path) === folder.locate('site.md');
    checkMayChange(request, [isSite ? 'site.md' : path]);
  } catch (error) {
    throw error instanceof OutsideContent ? notFound(NO_SUCH_FILE) : error;
  }
  return new OpenFile(editor, path, request.person);
}

export async function bytesOf(file: OpenFile): Promise<Buffer> {
  const bytes = await file.bytes();
  if (!bytes) throw notFound(NO_SUCH_FILE);
  return bytes;
}

export type FileHandler = (
  request: OfficeRequest,
  editor: Editor,
  file: OpenFile,
) => OfficeResponse | Promise<OfficeResponse>;

export function fileRoute(
  method: EditorRoute['method'],
  action: FileAction | undefined,
  handler: FileHandler,
): EditorRoute {
  const path = `${editHref('', action)}*` as EditorRoute['path'];
  return editorRoute(method, path, (request, editor) =>
    handler(request, editor, openFile(request, editor, request.params['*']!)),
  );
}

/** For a handler that shows a form on a GET, and acts on it on a POST. */
export function showAndSubmit(action: FileAction, handler: FileHandler): EditorRoute[] {
  return [fileRoute('GET', action, handler), fileRoute('POST', action, handler)];
}
