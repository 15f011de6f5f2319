/** One Markdown file, read by the rules of its kind, before anything is known of the others. */
import path from 'node:path';
import type { Root } from 'mdast';
import type { ContentLocation } from '@/lib/model/locations';
import { blaming, withinTimeLimit, type Extent } from '../failures';
import { outlineOf, type Outline, type OutlineRules, type Sections } from '../markdown/outline';
import { parseMarkdown } from '../markdown/parse';
import { attempt, LIMITS, type Problem, type ReportProblem } from '../problems';
import { emptyValues, isBlank, readFields, type Schema, type Values } from '../read/fields';
import { plainName, readOnce, shownPath, type DiskFile } from '../read/files';
import { splitFrontmatter } from '../read/frontmatter';
import type { RawField } from '../read/raw-fields';
import { readTextFile } from '../read/text';
import type { Wording } from '../wording';

/** Something that the charity must still supply or confirm. With no message, it is done. */
export type Todo = [topic: string, field: string, message: Wording | false | undefined];

export const PAST_DATES = 'Dates that have passed';

/** All that is particular to one kind of file. `kinds/` has one for each. */
export interface Kind<S extends Schema = Schema> {
  name: string;
  /** Its folder, or its file if there is only one. */
  location: ContentLocation;
  /** What the office calls its folder or its file, if that name will not do. */
  label?: string;
  /** The href at which it is previewed, for a kind that belongs to no one page but Home. */
  shownAt?: string;
  /** The groups of fields that its screen opens on, if not just the first and the text. */
  opensOn?: string[];
  /** Staff add several at a sitting, and are asked for these fields of each. */
  addedInBatches?: string[];
  /** Its files are many and alike, so staff confirm them all with one tick. */
  isConfirmedAsOne?: boolean;
  /** How to write its text, for the screen on which staff edit it. */
  advice?: string;
  /** For staff who are about to delete one. */
  deletingWarning?: string;
  /** Chooses between kinds that share a folder. */
  matches?(fields: RawField[]): boolean;
  fields: S;
  /** The `##` sections that the file must have. It can then have no others. */
  sections?: Sections;
  outlineRules?(name: string, fields: Values<S>): Partial<OutlineRules>;
  /** For a kind with pages of its own: the titles above them in their addresses. */
  parents?: string[];
  /** The last part of its address, if that is not its title. */
  segment?(file: ContentFile<Values<S>>): string;
  /** Two files may have one title, as a monthly event does. */
  repeats?: boolean;
  /** Why a finished file is left out of the site for now, if it is. */
  heldBack?(fields: Values<S>, today: string): string | false | undefined;
  /** Whether "within 48 hours" in its text is the office's promise, which a closure puts off. */
  promisesReplies?(file: ContentFile<Values<S>>): 'always' | 'if it says we will reply' | 'never';
  /** More names by which its page is found. */
  otherNames?(fields: Values<S>): string[];
  /** For a kind whose text is shown on another file's page. */
  isShownOn?(page: ContentFile): boolean;
  /** The ids that it adds to another file's page. */
  idsOn?(page: ContentFile, file: ContentFile<Values<S>>): string[];
  /** What `content new` writes. */
  starter?: {
    values?: Record<string, string>;
    /** Values that depend on the title that was asked for, or on the other files. */
    fill?(title: string, courses: string[], today: string): Record<string, string>;
    body: string;
  };
  todos?(file: ContentFile<Values<S>>, today: string): Todo[];
  /** Dates that have passed and need no action, but may be slips. Only the file's screen shows them. */
  pastDates?(file: ContentFile<Values<S>>, today: string): Problem[];
}

export interface ContentFile<Fields = Record<string, unknown>> {
  kind: Kind;
  source: DiskFile;
  /** The path to show the editor. */
  shownPath: string;
  /** The file's name in lower case, without `.md`. */
  name: string;
  fields: Fields;
  tree: Root;
  outline: Outline;
  /** False when a mistake kept it from being read, so that nothing else is blamed for that. */
  readable: boolean;
  /** How many mistakes were found without looking at any other file. */
  ownMistakes: number;
  /** A draft or a coming-soon course, which may lack fields and sections. */
  unfinished: boolean;
  /** Why it is left out of the site, such as "a draft". It is still checked, and in the preview. */
  hidden?: string;
  /** What its kind's builder made of it. */
  model?: unknown;
  report: ReportProblem;
  /** Reports a problem with a field. */
  refuse(field: string, message: Wording): void;
  /** Runs a reader, and reports its `Mistake` as a problem with a field. */
  attempt<T>(field: string, read: () => T): T | undefined;
  /** True if a field is empty only because it could not be read, which has been reported. */
  isUnreadable(field: string): boolean;
  lineOf(field: string): number;
  /** The name of the field that starts on a line, if one does. */
  fieldAt(line: number): string | undefined;
}

export function aboutField(
  file: Pick<ContentFile, 'shownPath' | 'lineOf'>,
  field: string,
  message: Wording,
): Problem {
  return { file: file.shownPath, line: file.lineOf(field), field, message };
}

export type FileOf<K extends { fields: Schema }> = ContentFile<Values<K['fields']>>;

export function filesOf<S extends Schema>(kind: Kind<S>, files: ContentFile[]): FileOf<Kind<S>>[] {
  return files.filter((file) => file.kind === kind) as FileOf<Kind<S>>[];
}

function reporter(
  file: string,
  fieldAt: ContentFile['fieldAt'],
  problems: Problem[],
): ReportProblem {
  let count = 0;
  return (line, message, field = fieldAt(line)) => {
    count += 1;
    if (count <= LIMITS.problemsPerFile) problems.push({ file, line, field, message });
    if (count !== LIMITS.problemsPerFile + 1) return;
    problems.push({ file, line, message: 'There is more. Mend these first, then check again.' });
  };
}

interface Parsed {
  /** Each is undefined if a mistake kept it from being read. */
  rawFields?: RawField[];
  tree?: Root;
  fields?: ContentFile['fields'];
  mistakes: Parameters<ReportProblem>[];
}

function parse(source: DiskFile, kinds: Kind[], extent: Extent): Parsed {
  const mistakes: Parsed['mistakes'] = [];
  if (extent === 'nothing') return { mistakes };
  const report: ReportProblem = (...mistake) => void mistakes.push(mistake);
  const text = attempt(
    () => readTextFile(source, report),
    (message) => report(1, message),
  );
  const names = kinds.flatMap(({ fields }) => Object.keys(fields));
  const parts = text === undefined ? text : splitFrontmatter(text, names, report);
  const [first] = names;
  if (parts?.hasAllFields && parts.fields.length === 0 && kinds[0]!.fields[first!]!.needed) {
    report(1, `This file must start with a line of ---, then "${first}: ...", then ---.`);
    return { mistakes };
  }
  const tree = parts && extent === 'all' ? parseMarkdown(parts.body, report) : undefined;
  const fields = parts && readFields(parts, kindWith(parts.fields, kinds).fields, report);
  return { rawFields: parts?.fields, tree, fields, mistakes };
}

/** Of the kinds that a folder can hold, the one with these fields. */
export function kindWith(rawFields: RawField[], kinds: Kind[]): Kind {
  return kinds.find((each) => each.matches?.(rawFields)) ?? kinds[0]!;
}

/** `kinds` are those that its folder can hold. */
export function readContentFile(
  source: DiskFile,
  kinds: Kind[],
  { drafts, today, extent }: { drafts: boolean; today: string; extent: Extent },
  problems: Problem[],
): ContentFile {
  const shown = shownPath(source.standsFor ?? source.absolute);
  const name = plainName(path.posix.basename(source.path).slice(0, -'.md'.length));
  const read = (): Parsed => withinTimeLimit(() => parse(source, kinds, extent));
  const {
    rawFields,
    tree: parsed,
    fields: values,
    mistakes,
  } = extent === 'all' ? readOnce(source, read) : read();
  const kind = kindWith(rawFields ?? [], kinds);

  function fieldAt(line: number): string | undefined {
    return rawFields?.find((each) => each.line === line && Object.hasOwn(kind.fields, each.name))
      ?.name;
  }
  const report = reporter(shown, fieldAt, problems);
  for (const mistake of mistakes) report(...mistake);

  const fields = values ?? emptyValues(kind.fields);
  const tree: Root = parsed ?? { type: 'root', children: [] };
  const unfinished = !parsed || Boolean(fields.draft || fields.coming_soon);
  const { sections: wanted = {}, outlineRules } = kind;
  const rules = {
    wanted,
    only: wanted === kind.sections,
    unfinished,
    optional: [],
    layoutIds: [],
    prefix: '',
  };
  const outline = outlineOf(tree, { ...rules, ...outlineRules?.(name, fields) }, report);

  function lineOf(field: string): number {
    const named = rawFields?.filter((each) => each.name === field) ?? [];
    return (named.find((each) => !isBlank(each)) ?? named[0])?.line ?? 1;
  }
  return {
    kind,
    source,
    name,
    fields,
    tree,
    outline,
    unfinished,
    report,
    lineOf,
    fieldAt,
    shownPath: shown,
    readable: Boolean(parsed),
    ownMistakes: mistakes.length,
    hidden: (!drafts && (fields.draft ? 'a draft' : kind.heldBack?.(fields, today))) || undefined,
    isUnreadable: (field) => mistakes.some(([, , about]) => about === field),
    refuse: (field, message) => report(lineOf(field), message, field),
    attempt: (field, read) => attempt(read, (message) => report(lineOf(field), message, field)),
  };
}

/** A tree is kept until its file changes, so these are the versions that have been built in time. */
const built = new WeakSet<Root>();

/** Runs a kind's builder on one file, so that a throw or a hang in it is put down to that file. */
export function building<T>({ source, tree }: ContentFile, build: () => T): T {
  // Each time limit starts a thread, which is too slow for every file at every keystroke.
  const model = blaming(source, built.has(tree) ? build : () => withinTimeLimit(build));
  built.add(tree);
  return model;
}

/** A number that rises whenever one of these files changes: the seconds from 2020 to the latest change. */
export function revisionOf(...files: ContentFile[]): number {
  const changedAt = Math.max(...files.map(({ source }) => source.changedAt ?? 0));
  return Math.max(Math.floor((changedAt - Date.UTC(2020, 0)) / 1000), 0);
}
