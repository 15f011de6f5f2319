/** What the office, the content loader and the editor's page say to one another. */
import { LARGEST_UPLOAD, type Checklist, type Control } from '@/lib/model/content-files';
import { WEBSITE_HREF } from '@/server/office/shell/hrefs';

/** The SHA-256 of a file's bytes, or null where there is no file. */
export type Version = string | null;

/** It says where money and forms go, so only the office role may change it. */
export function isOfficeOnly(path: string): boolean {
  return path.toLowerCase() === 'site.md';
}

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

/** What a form holds, by field. A field that is not set has no values. */
export type Answers = Record<string, string[]>;

/** The name of the text below the fields, in a form and in `Answers`. */
export const BODY = 'body';
/** In its place, for a file that is edited as plain text from its first line. */
export const WHOLE_FILE = 'whole_file';

export interface FormField {
  name: string;
  label: string;
  help: string;
  group?: string;
  needed: boolean;
  control: Control;
  /** What can be chosen; or for text, what other files say. */
  options: string[];
  values: string[];
}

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

export function markHref({ path, field, line }: Mark): string {
  return editHref(path) + (field ? `#${field[0]}` : line > 1 ? `#line-${line}` : '');
}

/** One Markdown file, as the lists show it. */
export interface Listed {
  path: string;
  title: string;
  /** The name of its kind. */
  kind: string;
  /** Why it is left out of the site, such as "a draft". */
  hidden?: string;
  unconfirmed: boolean;
  mistakes: number;
  /** The first line that holds what was searched for. */
  found?: Mark;
}

/** The files in one folder, or one file that stands alone. */
export interface Shelf {
  location: string;
  label: string;
  /** The names of the kinds that can be added to it. */
  starts: string[];
  files: Listed[];
}

export interface Overview {
  shelves: Shelf[];
  problems: Mark[];
  checklists: Checklist<Mark>[];
}

/** All that a file's screen needs, but for what changes during typing. */
export interface FileForm {
  title: string;
  shelf: Pick<Shelf, 'location' | 'label'>;
  /** None when the whole file is shown as text. */
  fields: FormField[];
  text: string;
  /** The line of the file on which `text` starts. */
  firstLine: number;
  /** The `##` sections that it must have, and what each holds. */
  sections: [heading: string, holds: string][];
  /** The only `##` headings that it can have, if it is limited. */
  headings?: string[];
  deletingWarning?: string;
  can: Record<'copy' | 'rename' | 'hide' | 'delete', boolean>;
  inserts: Inserts;
}

/** What the text's buttons can put in, each as a label and what is written. */
export type Inserts = Record<
  'pages' | 'pictures' | 'pdfs' | 'placeholders',
  [label: string, value: string][]
>;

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
  /** Missing when a mistake keeps the page from being drawn. */
  preview?: Preview;
}

export interface Preview {
  /** The real page, without its scripts or styles. Each picture has a `data-picture` and no `src`. */
  html: string;
  /** As data addresses, by `data-picture`. The frame cannot fetch them, as it is not signed in. */
  pictures: Record<string, string>;
  writing: { lang: string; dir: string };
  /** The part of the page that the file makes, if it is not the whole. */
  anchor?: string;
}

/** The answer to each save during typing. */
export interface Saved extends Pick<Checked, 'preview'> {
  version: Version;
  isChanged: boolean;
  firstLine: number;
  /** Those in this file. */
  marks: (Mark & { stops: boolean })[];
  /** The summary at the top of the form. */
  summaryHtml: string;
}

export interface Progress {
  html: string;
  isRunning: boolean;
  isChanged: boolean;
}

export function tooLargeToUpload(name: string): string {
  return `"${name}" is over the limit of ${LARGEST_UPLOAD / 2 ** 20} MB. Save a smaller copy.`;
}

/** An upload is sent in pieces, so that on a poor signal none outlasts the server's patience. */
export const UPLOAD_PIECE = 128 * 1024;
