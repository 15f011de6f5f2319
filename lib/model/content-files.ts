/** Facts about content files that the loader and the editor must agree on. */

/** What Windows, macOS, Word and text editors leave beside a file. It is never content. */
export const CLUTTER = /^[.~#]|~$|\.(bak|tmp|swp)$|^(thumbs\.db|desktop\.ini|__macosx|icon\r)$/i;
/** Folders deep enough for any real filing, and it ends a loop of shortcuts. */
export const DEEPEST = 6;

export function isMarkdown(path: string): boolean {
  return /\.md$/i.test(path);
}

/** For a picture or a PDF. */
export const LARGEST_UPLOAD = 30 * 2 ** 20;

/** How a field is filled in. `choices` and `list` hold several values, in order. */
export type Control =
  | 'text'
  | 'sentences'
  | 'date'
  | 'date or words'
  | 'tick'
  | 'choice'
  | 'choices'
  | 'list'
  | 'picture'
  | 'pdf';

/** Fields that are seldom changed. They come last, after the text. */
export const SETTINGS_GROUP = 'Other settings';

export interface Checklist<Item> {
  heading: string;
  /** The site should not go live while this list has anything in it. */
  blocking: boolean;
  items: Item[];
}
