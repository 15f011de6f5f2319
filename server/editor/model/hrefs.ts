/** The addresses of the editor's screens. */
import { LAUNCH_HREF, WEBSITE_HREF } from '@/server/office/shell/hrefs';
import type { Mark } from './checks';
import { HISTORY_HREF, WAITING_HREF } from './publishing';

export const TO_DO_HREF = `${WEBSITE_HREF}to-do`;
export const FEES_HREF = `${WEBSITE_HREF}fees` as const;
export const ADOPT_HREF = `${WEBSITE_HREF}adopt` as const;
export const CONFIRM_HREF = `${WEBSITE_HREF}confirm` as const;
export const PICTURES_HREF = `${WEBSITE_HREF}pictures` as const;
export const PUBLISH_CHANGES_HREF = `${WAITING_HREF}/publish-changes` as const;
export const DISCARD_HREF = `${WAITING_HREF}/discard` as const;
export const DISCARD_BY_HAND_HREF = `${WAITING_HREF}/discard-by-hand` as const;

/** For a heading's link back. */
export const BACK_TO_WEBSITE = { href: WEBSITE_HREF, label: 'Website' };

export const BACK_TO_LAUNCH = { href: LAUNCH_HREF, label: 'Get ready to launch' };

/** One entry of the history. */
export function entryHref({ id }: { id: string }): string {
  return `${HISTORY_HREF}/${id}`;
}

/** Each starts an address, so no content folder may have one of these names. */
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
