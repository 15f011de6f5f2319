/** A content file, shown as a form. */
import type { Control } from '@/lib/model/content-files';
import type { FileGroup } from './overview';

/** What a form holds, by field. A field that is not set has no values. */
export type FieldValues = Record<string, string[]>;

/** The name of the text below the fields, in a form and in `FieldValues`. */
export const BODY = 'body';
/** This replaces `BODY` when a file is edited as plain text from its first line. */
export const WHOLE_FILE = 'whole_file';

export interface FormField {
  name: string;
  label: string;
  help: string;
  group?: string;
  needed: boolean;
  control: Control;
  /** The choices. For a text field, these are suggestions from other files. */
  options: string[];
  values: string[];
}

/** All that a file's screen needs, apart from what changes during typing. */
export interface FileForm {
  title: string;
  fileGroup: Pick<FileGroup, 'location' | 'label'>;
  /** This is empty when the whole file is shown as text. */
  fields: FormField[];
  /** The parts that start unfolded: those changed most, and any with an unpublished change. */
  opensOn: string[];
  text: string;
  /** Advice on writing the text. */
  advice: string[];
  /** The line of the file on which `text` starts. */
  firstLine: number;
  /** The `##` sections that the file must have, and what each holds. */
  sections: [heading: string, holds: string][];
  /** The only `##` headings that the file can have, if its kind limits them. */
  headings?: string[];
  deletingWarning?: string;
  /** The name of its kind, if staff add several of those at a sitting. */
  batchKind?: string;
  can: Record<'copy' | 'rename' | 'hide' | 'delete', boolean>;
  inserts: Inserts;
}

/** What the text's buttons can put in, each as a label and what is written. */
export type Inserts = Record<
  'pages' | 'pictures' | 'pdfs' | 'placeholders',
  [label: string, value: string][]
>;
