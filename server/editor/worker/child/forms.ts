/** A file as a form: opening it, saving it, and making a new one. */
import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { courseFiles } from '@/lib/content/kinds/courses';
import { DEFAULTS_FOLDER } from '@/lib/content/kinds/defaults';
import { SHAPES } from '@/lib/content/markdown/outline';
import { attempt, involves, Mistake } from '@/lib/content/problems';
import { readDate } from '@/lib/content/read/dates';
import { decoded, shownPath } from '@/lib/content/read/files';
import { PICTURE } from '@/lib/content/read/pictures';
import type { Kind } from '@/lib/content/resolve/content-file';
import { hrefOf } from '@/lib/content/resolve/directory';
import { newPath, STARTABLE, starterText } from '@/lib/content/starter';
import { isMarkdown } from '@/lib/model/content-files';
import { enrolHref, fixedPageRules } from '@/lib/model/fixed-pages';
import { contentDirectory } from '@/lib/settings/environment';
import { ContentFolder } from '@/server/editor/files/content-folder';
import type { Mark } from '@/server/editor/model/checks';
import {
  BODY,
  type FieldValues,
  type FileForm,
  type FormField,
  type Inserts,
} from '@/server/editor/model/file-form';
import type { Created, Edited, Overlay, Source, Work } from '../requests';
import { Editable } from './editable';
import { tidy } from './field-text';
import {
  dayField,
  inWords,
  labelOf,
  Reading,
  shelfLabel,
  titleFrom,
  titleOf,
  withEveryChange,
} from './reading';
import { keepingAddress } from './renaming';

export async function standard(path: string): Promise<Buffer | undefined> {
  return new ContentFolder(DEFAULTS_FOLDER).read(path);
}

function pathsLike(ending: RegExp, { sources }: Reading): string[] {
  return sources.map(({ path }) => path).filter((path) => ending.test(path));
}

function optionsFor(
  name: string,
  file: Pick<Editable, 'kind' | 'path'>,
  reading: Reading,
): string[] {
  const { control, options = [] } = file.kind.fields[name]!;
  const { context } = reading.examined;
  if (control === 'picture') return pathsLike(PICTURE, reading);
  if (control === 'pdf') return pathsLike(/\.pdf$/i, reading);
  if (typeof options !== 'string') return [...options];
  const values =
    options === 'courses'
      ? (context ? courseFiles(context) : [])
          .filter(({ source }) => source.path !== file.path)
          .map(({ fields }) => fields.title)
      : reading.files
          .filter(({ kind }) => kind === file.kind)
          .map(({ fields }) => fields[name] as string);
  return [...new Set(values)].filter(Boolean).sort(new Intl.Collator('en-GB').compare);
}

function formField(
  name: string,
  file: Pick<Editable, 'kind' | 'path' | 'values'>,
  reading: Reading,
): FormField {
  const field = file.kind.fields[name]!;
  const { help, example, group, control } = field;
  return {
    name,
    group,
    control,
    label: labelOf(name, field),
    needed: Boolean(field.needed),
    help: example ? `${help} ${example}` : help,
    options: optionsFor(name, file, reading),
    values: file.values(name),
  };
}

function insertsFor(reading: Reading): Inserts {
  const { directory, placeholders = {} } = reading.examined.context ?? {};
  const named = (paths: string[]): [string, string][] => paths.map((path) => [path, path]);
  const pages = (directory?.pages ?? [])
    .filter(({ name }) => !fixedPageRules(name)?.unlisted)
    .map((page): [string, string] => [titleOf(page), hrefOf(page)]);
  pages.push(['The application form', enrolHref()]);
  return {
    // As short as an editor would type it. The check reads any spelling of an address.
    pages: pages
      .map(([label, href]): [string, string] => [
        label,
        decoded(href)
          .replace(/(?<=.)\/(?=#|$)/, '')
          .replace(/[ ()%]/g, (each) =>
            each === ' ' ? '-' : `%${each.charCodeAt(0).toString(16)}`,
          ),
      ])
      .sort(([a], [b]) => a.localeCompare(b, 'en-GB')),
    pictures: named(pathsLike(PICTURE, reading)),
    pdfs: named(pathsLike(/\.pdf$/i, reading)),
    placeholders: Object.entries<{ text: string }>(placeholders).map(([name, { text }]) => [
      `${name === 'url' ? 'Web address' : inWords(name)}: ${text}`,
      `{{${name}}}`,
    ]),
  };
}

function titled(file: Editable): Edited {
  const { kind, path, bytes, firstLine } = file;
  const [first] = file.values(Object.keys(kind.fields)[0]!);
  const day = attempt(() => readDate(file.values(dayField(kind) ?? '').join()));
  return { bytes, firstLine, title: titleFrom(kind, path, first, day) };
}

export async function form(work: Work, bytes: Buffer, asText: boolean): Promise<FileForm> {
  const reading = await Reading.of(withEveryChange(work));
  const file = new Editable(work.path, bytes);
  const { kind } = file;
  const isForm = file.isForm && !asText;
  const read = reading.file(work.path);
  const isFixed =
    isMarkdown(kind.location) ||
    (kind.parents?.length === 0 && Boolean(fixedPageRules(read?.name ?? '')));
  const firstLine = isForm ? file.firstLine : 1;
  const { wanted = {}, optional = [], only } = read?.outline.rules ?? {};
  return {
    title: titled(file).title,
    shelf: { location: kind.location, label: shelfLabel(kind) },
    fields: Object.keys(isForm ? kind.fields : {}).map((name) => formField(name, file, reading)),
    text: file.textFrom(firstLine),
    firstLine,
    sections: Object.entries(wanted).map(([heading, shape]) => [
      heading,
      SHAPES[shape].replaceAll('`', '') +
        (optional.includes(heading) ? '. It can be left empty' : ''),
    ]),
    headings: only ? Object.keys(wanted) : undefined,
    deletingWarning: kind.deletingWarning,
    can: {
      copy: !isFixed && isForm,
      rename: !isFixed && isForm && 'title' in kind.fields,
      hide: !isFixed && isForm && 'draft' in kind.fields && !read?.fields.draft,
      delete: !isFixed,
    },
    inserts: insertsFor(reading),
  };
}

export async function edit(
  path: string,
  bytes: Buffer,
  answers: FieldValues,
  published?: Buffer,
): Promise<Edited> {
  const opened = new Editable(path, bytes);
  const edited = new Editable(path, opened.with(answers));
  const before = published && attempt(() => new Editable(path, published));
  const file = before ? new Editable(path, keepingAddress(edited, before)) : edited;
  // Counted from the end, since a mistake among the fields may hide where they stop.
  const linesIn = (text: string): number => text.split('\n').length;
  const sent = answers[BODY]?.join('') ?? opened.textFrom(opened.firstLine);
  return { ...titled(file), firstLine: linesIn(file.textFrom(1)) - linesIn(sent) + 1 };
}

/** A title that is taken may be reported in the other file, but it is this one's to mend. */
export async function refusals(
  { path, own }: Pick<Work, 'path' | 'own'>,
  bytes: Buffer,
  answers: FieldValues,
): Promise<Mark[]> {
  const opened = new Editable(path, bytes);
  const names = Object.keys(answers);
  const on = (name: string, message: string): Mark => ({
    path,
    title: '',
    line: 1,
    field: [name, ''],
    message,
  });
  const empty = names.filter(
    (name) => tidy(opened.kind.fields[name]!, answers[name]!).length === 0,
  );
  if (empty.length > 0) return empty.map((name) => on(name, 'Fill this in.'));

  const trial = join(tmpdir(), randomUUID());
  writeFileSync(trial, opened.with(answers), { flag: 'wx' });
  const reading = await Reading.of({ ...own, [path]: trial }).finally(() => rmSync(trial));
  return reading.examined.problems.flatMap((problem) => {
    const mark = reading.mark(problem);
    const [name = ''] = mark.field ?? [];
    if (mark.path === path) return names.includes(name) ? mark : [];
    return involves(problem, shownPath(join(contentDirectory(), path)))
      ? on(names[0]!, `${mark.title} has that name, or once had it. Choose another.`)
      : [];
  });
}

function kindOf(source: Source): Kind {
  if ('copy' in source) return new Editable(source.copy, source.bytes).kind;
  const kind = STARTABLE.find(({ name }) => name === source.kind);
  if (!kind) throw new Mistake('There is no such kind of file.');
  return kind;
}

/** Those that make its title, and so its file's name. */
function firstNames(kind: Kind): string[] {
  return [Object.keys(kind.fields)[0]!, dayField(kind) ?? []].flat();
}

export async function firstFields(
  overlay: Overlay,
  source: Source,
): Promise<{ kind: string; fields: FormField[] }> {
  const [kind, reading] = [kindOf(source), await Reading.of(overlay)];
  const original = 'copy' in source ? new Editable(source.copy, source.bytes) : undefined;
  const filled = kind.starter?.fill?.('', [], reading.examined.context?.today ?? '') ?? {};
  const values = (name: string): string[] => {
    if (name === dayField(kind)) return filled[name] ? [readDate(filled[name]).iso] : [];
    return kind.repeats ? (original?.values(name) ?? []) : [];
  };
  const fields = firstNames(kind).map((name) =>
    formField(name, { kind, path: '', values }, reading),
  );
  return { kind: kind.name, fields };
}

export async function create(
  overlay: Overlay,
  source: Source,
  sent: FieldValues,
): Promise<Created | { refused: Mark[] }> {
  const [kind, reading] = [kindOf(source), await Reading.of(overlay)];
  const { context } = reading.examined;
  if (!context) throw new Mistake('Mend the website’s mistakes first. Its To do list has them.');
  const names = firstNames(kind);
  const given = names.map((name) => tidy(kind.fields[name]!, sent[name] ?? []));
  const taken = [...reading.sources.map(({ path }) => path), ...Object.keys(overlay)];
  const isTaken = (path: string): boolean => taken.some((each) => each.toLowerCase() === path);
  const path = newPath(kind, given.join(' '), isTaken);

  // It is kept apart until it is published, so unlike a file made by hand it need not be a draft.
  const emptied = Object.entries(kind.fields).filter(([name, { notCopied }]) =>
    'copy' in source ? notCopied : ['summary', 'draft', 'unconfirmed'].includes(name),
  );
  const answers = Object.fromEntries([
    ...emptied.map(([name]) => [name, []]),
    ...names.map((name, at) => [name, given[at]]),
  ]) as FieldValues;
  const start =
    'copy' in source ? source.bytes : Buffer.from(starterText(kind, given[0]!.join(), context));
  const made = new Editable(path, new Editable(path, start).with(answers));
  const asked = Object.fromEntries(names.map((name) => [name, answers[name]!]));
  const refused = await refusals({ path, own: overlay }, made.bytes, asked);
  return refused.length > 0 ? { refused } : { path, ...titled(made) };
}
