/** Each Markdown file, with its fields read by the schema for its folder. */
import path from 'node:path';
import type { Root } from 'mdast';
import { formIds, SHELL_IDS } from './anchors';
import type { Values } from './fields/field';
import { emptyValues, isBlank, readFields } from './fields/read-fields';
import { SCHEMAS, type Kind } from './fields/schemas';
import type { TypedField } from './files/field-lines';
import { shownPath, type ContentFile } from './files/scan';
import { readSource, type Source } from './files/source';
import { LIMITS } from './limits';
import { idFor, outlineOf, type Outline } from './markdown/outline';
import type { Problem, Report } from './problems';
import { sectionsFor } from './sections';

interface DocumentOf<K extends Kind> {
  kind: K;
  source: ContentFile;
  /** The path to show the editor. */
  file: string;
  /** The file's name in lower case, without `.md`. */
  name: string;
  fields: Values<(typeof SCHEMAS)[K]>;
  tree: Root;
  outline: Outline;
  /** False when a mistake kept it from being read, so that nothing else is blamed for that. */
  readable: boolean;
  /** A draft or a coming-soon course, which may lack fields and sections. */
  unfinished: boolean;
  /** A draft outside the preview. It is checked, and then left out. */
  hidden: boolean;
  report: Report;
  lineOf(field: string): number;
}

export type Document<K extends Kind = Kind> = { [Each in K]: DocumentOf<Each> }[K];
export type CourseDocument = Document<'course' | 'certification' | 'qualification'>;

export function ofKind<K extends Kind>(documents: Document[], ...kinds: K[]): Document<K>[] {
  return documents.filter(({ kind }) => kinds.includes(kind as K)) as Document<K>[];
}

/** A title or a file's name, as a plain name: "A+" is a-plus. */
export function plainName(text: string): string {
  const words = text.toLowerCase().replaceAll('+', ' plus ').replaceAll('&', ' and ');
  return (words.replace(/['’]/g, '').match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['untitled']).join('-');
}

function reporter(file: string, problems: Problem[]): Report {
  let count = 0;
  return (line, message) => {
    count += 1;
    if (count <= LIMITS.problemsPerFile) problems.push({ file, line, message });
    if (count !== LIMITS.problemsPerFile + 1) return;
    problems.push({ file, line, message: 'There is more. Mend these first, then check again.' });
  };
}

function lineOfField(name: string, typed: TypedField[] = []): number {
  const named = typed.filter((field) => field.name === name);
  return (named.find((field) => !isBlank(field)) ?? named[0])?.line ?? 1;
}

function exactKind(kind: Kind, { fields = [] }: Source): Kind {
  const typed = fields.find(({ name }) => name === 'kind')?.lines.join('') ?? '';
  return kind === 'certification' && /^\W*qual/i.test(typed) ? 'qualification' : kind;
}

export function readDocument(
  source: ContentFile,
  folderKind: Kind,
  drafts: boolean,
  problems: Problem[],
): Document {
  const file = shownPath(source.absolute);
  const name = plainName(path.posix.basename(source.path).slice(0, -'.md'.length));
  const report = reporter(file, problems);
  const read = readSource(source);
  for (const { line, message } of read.mistakes) report(line, message);

  const kind = exactKind(folderKind, read);
  const schema = SCHEMAS[kind];
  const lacksFields = read.fields?.length === 0 && ('title' in schema || kind === 'site');
  if (lacksFields) {
    const example = kind === 'site' ? 'name: ...' : 'title: ...';
    report(
      1,
      `This file must start with a line of ---, then fields such as "${example}", then ---.`,
    );
  }
  const typed = lacksFields ? undefined : read.fields;
  const fields: Record<string, unknown> = typed
    ? readFields(typed, schema, report)
    : emptyValues(schema);

  const readable = Boolean(typed && read.tree);
  const tree: Root = readable ? read.tree! : { type: 'root', children: [] };
  const unfinished = !readable || Boolean(fields.draft || fields.coming_soon);
  const rules = {
    ...sectionsFor(kind, name),
    unfinished,
    taken: [...SHELL_IDS, ...formIds(name)],
    prefix: kind === 'project' ? `${idFor(String(fields.title))}-` : '',
  };
  return {
    ...{ kind, source, file, name, fields, tree, readable, unfinished, report },
    outline: outlineOf(tree, rules, report),
    hidden: Boolean(fields.draft) && !drafts,
    lineOf: (field: string) => lineOfField(field, typed),
  } as Document;
}
