/** The content, as the editor's lists show it. */
import type { Checklist } from '@/lib/model/content-files';
import type { Mark } from './checks';

/** One Markdown file, as the lists show it. */
export interface ListedFile {
  path: string;
  title: string;
  /** The name of its kind. */
  kind: string;
  /** Why the file is left out of the site, such as "a draft". */
  hidden?: string;
  unconfirmed: boolean;
  mistakes: number;
  /** The first line that holds what was searched for. */
  found?: Mark;
}

/** The files in one folder, or one file that stands alone. */
export interface FileGroup {
  location: string;
  label: string;
  /** The names of the kinds that can be added to this group. */
  starts: string[];
  files: ListedFile[];
}

export interface Overview {
  fileGroups: FileGroup[];
  problems: Mark[];
  checklists: Checklist<Mark>[];
}

/** Some of one file's fields, for a screen that changes many files at once. */
export interface FileRow {
  path: string;
  title: string;
  /** What staff call its folder. */
  folder: string;
  /** True if it is confirmed with the rest of its folder. */
  isConfirmedAsOne: boolean;
  /** As its form would show them. A field that its kind lacks is missing. */
  values: Record<string, string>;
  /** The mistakes in those fields. */
  problems: Mark[];
  /** False if a mistake among its fields means that only its own screen can change it. */
  isForm: boolean;
}

export function countIn(lists: Checklist<Mark>[]): number {
  return lists.flatMap(({ items }) => items).length;
}
