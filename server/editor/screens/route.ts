import type { OfficeRoute, Outcome, Visit } from '@/server/office/shell/route';
import type { Website } from '../editor';

/** A route of the office that is also given the editor. All staff may use it. */
export interface EditorRoute extends Pick<OfficeRoute, 'method' | 'path' | 'largest'> {
  handle: (visit: Visit, website: Website) => Outcome | Promise<Outcome>;
}

export function websiteRoute(
  method: EditorRoute['method'],
  path: EditorRoute['path'],
  handle: EditorRoute['handle'],
): EditorRoute {
  return { method, path, handle };
}
