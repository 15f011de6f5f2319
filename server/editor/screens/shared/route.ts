import type { Editor } from '@/server/editor/editor';
import type { OfficeRequest, OfficeResponse, OfficeRoute } from '@/server/office/shell/route';

/** A route of the office that is also given the editor. All staff may use it. */
export interface EditorRoute extends Pick<OfficeRoute, 'method' | 'path' | 'largest'> {
  handle: (request: OfficeRequest, editor: Editor) => OfficeResponse | Promise<OfficeResponse>;
}

export function editorRoute(
  method: EditorRoute['method'],
  path: EditorRoute['path'],
  handle: EditorRoute['handle'],
): EditorRoute {
  return { method, path, handle };
}
