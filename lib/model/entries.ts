/** The parts that every kind of content is made of. */

export interface Picture {
  src: string;
  /** Empty for a decorative illustration. */
  alt: string;
  width: number;
  height: number;
  /** Modern formats, best first. Empty for a drawing, which needs only `src`. */
  sources: { type: string; srcset: string }[];
  /** The editor's own file on disk, for the build to draw from. */
  original: string;
}

/** A logo this wide has words in it, which a square would make too small to read. */
export function isWide({ width, height }: Picture): boolean {
  return width > 1.6 * height;
}

/** One file under /pictures/, which `renderPicture` makes. */
export interface PictureFile {
  /** The editor's own file on disk. */
  original: string;
  /** Changes whenever the original or the way that it is converted does. */
  hash: string;
  format: 'svg' | 'avif' | 'webp' | 'jpeg' | 'png';
  width: number;
}

export interface Link {
  label: string;
  href: string;
}

/** A `###` heading and what follows it. */
export interface Item {
  heading: string;
  text: Html;
  /** Set when the heading is a link. */
  href?: string;
}

/** A `##` heading and what follows it. */
export interface Section {
  heading: string;
  id: string;
  /** Everything before the first item. Only a section laid out as cards or steps has items. */
  text: Html;
  items: Item[];
}

export function isFilled({ text, items }: Section): boolean {
  return text !== '' || items.length > 0;
}

/** What every page, course, policy and project has. */
export interface Entry {
  /** The file's name in lower case, without `.md`. */
  file_name: string;
  title: string;
  summary: string;
  /** For a project, its anchor on the Projects page. */
  href: string;
  /** Addresses that it had under earlier titles. */
  previous_hrefs: string[];
  /** Everyday words that should find it in a search. */
  search_words: string[];
  /** True only in the preview: a build leaves drafts out. */
  draft: boolean;
}

/** Groups in the order that each first appears. Node 20 has no `Map.groupBy`. */
export function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): [Key, T[]][] {
  const groups = new Map<Key, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

/** Sanitised HTML, rendered from Markdown. */
export type Html = string;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };

/** The words of HTML that the content loader rendered, or that `escapeHtml` did. */
export function wordsOfHtml(html: string): string {
  return html
    .replace(/<[^>]*>/g, '')
    .replace(/&#(x[\da-f]+|\d+);|&(amp|lt|gt|quot);/gi, (entity, code?: string, name?: string) =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name!] ?? entity),
    )
    .trim();
}

export function fileSize(bytes: number): string {
  return bytes < 999_500 ? `${Math.ceil(bytes / 1000)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
