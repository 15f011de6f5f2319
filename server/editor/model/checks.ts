/** What the content check tells the editor. */

/** Something that the check says, and where. */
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

export interface Checked {
  /** These stop it being published. They may be in any file. */
  problems: Mark[];
  /** Worth a look, in this file. */
  notes: Mark[];
  /** Places in any file that still use one of this file's earlier titles. */
  mentions: Mark[];
  hidden?: string;
  /** Where it is, or will be, on the site. */
  href?: string;
  /** Missing when a mistake keeps the page from being rendered. */
  preview?: Preview;
}

export interface Preview {
  /** The real page, without its scripts or styles. Each picture has a `data-picture` and no `src`. */
  html: string;
  /** As data addresses, by `data-picture`. The frame cannot fetch them, as it is not signed in. */
  pictures: Record<string, string>;
  writing: { lang?: string; dir?: string };
  /** The part of the page that the file makes, if it is not the whole. */
  anchor?: string;
}
