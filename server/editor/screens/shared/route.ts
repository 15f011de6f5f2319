import type { Editor } from '@/server/editor/editor';
import type { OfficeRoute, Outcome, Visit } from '@/server/office/shell/route';

/** A route of the office that is also given the editor. All staff may use it. */
export interface EditorRoute extends Pick<OfficeRoute, 'method' | 'path' | 'largest'> {
  handle: (visit: Visit, editor: Editor) => Outcome | Promise<Outcome>;
}

export function editorRoute(
  method: EditorRoute['method'],
  path: EditorRoute['path'],
  handle: EditorRoute['handle'],
): EditorRoute {
  return { method, path, handle };
}
