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

/** The part of a form that has the fields with no group of their own. */
export const FIRST_GROUP = 'Details';
/** The part of a form that has the text. */
export const TEXT_GROUP = 'Text';

/** Fields that are seldom changed. They come last, after the text. */
export const SETTINGS_GROUP = 'Other settings';

/** The site should not go live while a list with one of these headings has anything in it. */
export const LAUNCH_TOPICS = {
  samples: 'Sample details',
  legalPages: 'Legal pages not adopted',
  policies: 'Policies not adopted',
};

export interface Checklist<Item> {
  heading: string;
  /** The site should not go live while this list has anything in it. */
  blocking: boolean;
  items: Item[];
}

/** What staff call a file that has no title to go by: "Open day" for pictures/open-day-47b66f.jpg. */
export function nameFromPath(path: string): string {
  const words = path
    .replace(/^.*\/(?=.)/, '')
    .replace(/(-[\da-f]{6}(?=\.(?!md)))?\.\w+$/i, '')
    .replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
