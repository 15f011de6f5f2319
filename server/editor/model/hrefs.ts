/** The addresses of the editor's screens. */
import { WEBSITE_HREF } from '@/server/office/shell/hrefs';
import type { Mark } from './checks';

export const TO_DO_HREF = `${WEBSITE_HREF}to-do`;

/** No folder of the content has one of these names. */
export type FileAction =
  | 'changes'
  | 'copy'
  | 'rename'
  | 'mentions'
  | 'hide'
  | 'delete'
  | 'preview'
  | 'typed'
  | 'upload'
  | 'progress';

/** A file's own screen in the office, or something that is done to the file. */
export function editHref(path: string, action?: FileAction): string {
  return `${WEBSITE_HREF}${action ? `${action}/` : ''}${path.split('/').map(encodeURIComponent).join('/')}`;
}

export function markHref({ path, field, line }: Mark): string {
  return editHref(path) + (field ? `#${field[0]}` : line > 1 ? `#line-${line}` : '');
}
