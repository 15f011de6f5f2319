/** A route that ends in the path of one content file. */
import { isMarkdown } from '@/lib/model/content-files';
import { OpenFile } from '@/server/editor/changes/open-file';
import type { Editor } from '@/server/editor/editor';
import { OutsideContent } from '@/server/editor/files/content-folder';
import { editHref, type FileAction } from '@/server/editor/model/hrefs';
import { notFound, type OfficeRequest, type OfficeResponse } from '@/server/office/shell/route';
import { checkMayChange } from './permissions';
import { editorRoute, type EditorRoute } from './route';

const NO_SUCH_FILE = 'There is no such page or file. It may have been deleted, or discarded.';

function openFile(request: OfficeRequest, editor: Editor, path: string): OpenFile {
  if (!isMarkdown(path)) throw notFound(NO_SUCH_FILE);
  try {
    editor.folder.locate(path);
  } catch (error) {
    throw error instanceof OutsideContent ? notFound(NO_SUCH_FILE) : error;
  }
  checkMayChange(request, [path]);
  return new OpenFile(editor, path, request.person);
}

/** Only Add and Copy choose a new path. Any other post must name a file that is, or was, there. */
async function maySaveTo({ changes, history }: Editor, file: OpenFile): Promise<boolean> {
  // The bytes are those of the file, or of its built-in default.
  if (file.change || (await file.bytes())) return true;
  // The file may have been discarded or deleted while someone was typing in it.
  if (changes.setAside.all().some(({ path }) => path === file.path)) return true;
  const [latest] = await history.entries({ file: file.path, most: 1 });
  return Boolean(latest?.files.some(({ path }) => path === file.path));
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
  return editorRoute(method, path, async (request, editor) => {
    const file = openFile(request, editor, request.params['*']!);
    if (method === 'POST' && !(await maySaveTo(editor, file))) throw notFound(NO_SUCH_FILE);
    return handler(request, editor, file);
  });
}

/** For a handler that shows a form on a GET, and acts on it on a POST. */
export function showAndSubmit(action: FileAction, handler: FileHandler): EditorRoute[] {
  return [fileRoute('GET', action, handler), fileRoute('POST', action, handler)];
}
