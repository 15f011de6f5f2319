/** A content file, shown as a form. */
import type { Control } from '@/lib/model/content-files';
import type { Shelf } from './overview';

/** What a form holds, by field. A field that is not set has no values. */
export type FieldValues = Record<string, string[]>;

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
