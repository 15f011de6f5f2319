/** A file as a form: opening it, and saving it. */
import { DEFAULTS_FOLDER } from '@/lib/content/kinds/defaults';
import { SHAPES } from '@/lib/content/markdown/outline';
import { attempt } from '@/lib/content/problems';
import { readDate } from '@/lib/content/read/dates';
import { isMarkdown } from '@/lib/model/content-files';
import { fixedPageRules } from '@/lib/model/fixed-pages';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { BODY, type FieldValues, type FileForm } from '@/server/editor/model/file-form';
import type { Edited, PendingChanges } from '../requests';
import { EditableFile } from './editable-file';
import { unlessItFails } from './failures';
import { formField, insertsFor } from './form-fields';
import { dayField, fileGroupLabel, titleFrom } from './names';
import { publishable } from './publishable';
import { keepingAddress } from './renaming';
import { withEveryChange } from './snapshot';

export async function defaultText(path: string): Promise<Buffer | undefined> {
  return new ContentFolder(DEFAULTS_FOLDER).read(path);
}

export function titled(file: EditableFile): Edited {
  const { kind, path, bytes, firstLine } = file;
  const title = unlessItFails(path, () => {
    const [first] = file.values(Object.keys(kind.fields)[0]!);
    const day = attempt(() => readDate(file.values(dayField(kind) ?? '').join()));
    return titleFrom(kind, path, first, day);
  });
  return { bytes, firstLine, title: title ?? titleFrom(kind, path) };
}

export async function form(
  pending: PendingChanges,
  bytes: Buffer,
  asText: boolean,
): Promise<FileForm> {
  const { snapshot } = await publishable(withEveryChange(pending), pending.path);
  const file = new EditableFile(pending.path, bytes);
  const { kind } = file;
  const isForm = file.isForm && !asText;
  const read = snapshot.file(pending.path);
  const isFixed =
    isMarkdown(kind.location) ||
    (kind.parents?.length === 0 && Boolean(fixedPageRules(read?.name ?? '')));
  const firstLine = isForm ? file.firstLine : 1;
  const { wanted = {}, optional = [], only } = read?.outline.rules ?? {};
  return {
    title: titled(file).title,
    fileGroup: { location: kind.location, label: fileGroupLabel(kind) },
    fields: Object.keys(isForm ? kind.fields : {}).map((name) => formField(name, file, snapshot)),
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
    inserts: insertsFor(snapshot),
  };
}

export async function edit(
  path: string,
  bytes: Buffer,
  fieldValues: FieldValues,
  published?: Buffer,
): Promise<Edited> {
  const opened = new EditableFile(path, bytes);
  const edited = new EditableFile(path, opened.with(fieldValues));
  const before = published && attempt(() => new EditableFile(path, published));
  const file =
    before && edited.isForm ? new EditableFile(path, keepingAddress(edited, before)) : edited;
  // The first line is counted from the end, since a mistake among the fields may hide where they stop.
  const linesIn = (text: string): number => text.split('\n').length;
  const sent = fieldValues[BODY]?.join('') ?? opened.textFrom(opened.firstLine);
  return { ...titled(file), firstLine: linesIn(file.textFrom(1)) - linesIn(sent) + 1 };
}
