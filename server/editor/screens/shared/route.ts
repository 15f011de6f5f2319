import type { Editor } from '@/server/editor/editor';
import { BACK_TO_LAUNCH, BACK_TO_WEBSITE } from '@/server/editor/model/hrefs';
import {
  isSettingUp,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '@/server/office/shell/route';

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

/** Until the launch, the screens that lead to it go back to its list of steps. */
export function backFrom(request: OfficeRequest): { href: string; label: string } {
  return isSettingUp(request) ? BACK_TO_LAUNCH : BACK_TO_WEBSITE;
}
