/** What the office, the content loader and the editor's page say to one another. */

/** The SHA-256 of a file's bytes, or null where there is no file. */
export type Version = string | null;

/** What Windows, macOS, Word and text editors leave beside a file. It is never content. */
export const CLUTTER = /^[.~#]|~$|\.(bak|tmp|swp)$|^(thumbs\.db|desktop\.ini|__macosx|icon\r)$/i;
/** Folders deep enough for any real filing, and it ends a loop of shortcuts. */
export const DEEPEST = 6;

/** It says where money and forms go, so only the office role may change it. */
export function isOfficeOnly(path: string): boolean {
  return path.toLowerCase() === 'site.md';
}

/** A file's own screen in the office. */
export function editHref(path: string): string {
  return `/office/website/${path.split('/').map(encodeURIComponent).join('/')}`;
}
