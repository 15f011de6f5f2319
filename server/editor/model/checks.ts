/** What the content check tells the editor. */

/** A problem or a note, in the form's words, with the place that it is about. */
export interface Mark {
  path: string;
  /** What staff call that file. */
  title: string;
  /** The field's name and label, if it is about one. */
  field?: [name: string, label: string];
  /** Counted from the top of the file. 1 means the whole file. */
  line: number;
  message: string;
}

export function markAsSentence({ title, field, message }: Mark): string {
  return `${[title, field?.[1]].filter(Boolean).join(', ')}: ${message}`;
}

/** Lines are not compared, since another change may move them. */
export function isAmong(marks: Mark[]): (mark: Mark) => boolean {
  const key = ({ path, field, message }: Mark): string => [path, field, message].join();
  const keys = new Set(marks.map(key));
  return (mark) => keys.has(key(mark));
}

/** A change that is not published with the rest. */
export interface LeftBehind {
  path: string;
  /** What the check would find if it were. A deletion's problems are in the files that link to it. */
  problems: Mark[];
}

export interface CheckResult {
  /** These stop the change from being published. They may be in any file. */
  problems: Mark[];
  /** These are about this file, and do not stop it from being published. */
  notes: Mark[];
  /** Places in any file that still use one of this file's earlier titles. */
  mentions: Mark[];
  hidden?: string;
  /** Where the file is, or will be, on the site. */
  href?: string;
  /** There is none when a mistake keeps the page from being rendered. */
  preview?: Preview;
}

export interface Preview {
  /** The real page, without its scripts or styles. Each picture has a `data-picture` and no `src`. */
  html: string;
  /** Data URLs, by `data-picture`. The frame cannot fetch the pictures, as it is not signed in. */
  pictures: Record<string, string>;
  writing: { lang?: string; dir?: string };
  /** The part of the page that the file makes, if it is not the whole. */
  anchor?: string;
}
