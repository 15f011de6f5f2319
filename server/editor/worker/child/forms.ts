/** A file as a form: opening it, and saving it. */
import { DEFAULTS_FOLDER } from '@/lib/content/kinds/defaults';
import { SHAPES } from '@/lib/content/markdown/outline';
import { attempt } from '@/lib/content/problems';
import { notesIn } from '@/lib/content/starter';
import { FIRST_GROUP, isMarkdown, TEXT_GROUP } from '@/lib/model/content-files';
import { fixedPageRules } from '@/lib/model/fixed-pages';
import { contentDirectory } from '@/lib/settings/environment';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { BODY, type FieldValues, type FileForm } from '@/server/editor/model/file-form';
import type { Edited, PendingChanges } from '../requests';
import { differenceOf } from './differences';
import { EditableFile } from './editable-file';
import { formField, insertsFor } from './form-fields';
import { fileGroupLabel, titled } from './names';
import { publishable } from './publishable';
import { keepingAddress } from './renaming';
import { withEveryChange } from './snapshot';

export async function defaultText(path: string): Promise<Buffer | undefined> {
  return new ContentFolder(DEFAULTS_FOLDER).read(path);
}

/** After a reload, someone should still see what they were in the middle of. */
function partsToOpen({ path, kind, bytes }: EditableFile): string[] {
  const usual = kind.opensOn ?? [FIRST_GROUP, TEXT_GROUP];
  const before = new ContentFolder(contentDirectory()).read(path);
  if (!before) return [FIRST_GROUP, TEXT_GROUP, ...usual];
  const { fields, text } = differenceOf({ path, before, after: bytes });
  const changed = fields.map(({ name }) => kind.fields[name]?.group ?? FIRST_GROUP);
  return [...usual, ...changed, ...(text ? [TEXT_GROUP] : [])];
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
    opensOn: isForm ? partsToOpen(file) : [TEXT_GROUP],
    text: file.textFrom(firstLine),
    advice: [
      ...(isFixed ? (fixedPageRules(read?.name ?? '')?.advice ?? []) : notesIn(kind)),
      ...(kind.advice ? [kind.advice] : []),
    ],
    firstLine,
    sections: Object.entries(wanted).map(([heading, shape]) => [
      heading,
      SHAPES[shape].replaceAll('`', '') +
        (optional.includes(heading) ? '. It can be left empty' : ''),
    ]),
    headings: only ? Object.keys(wanted) : undefined,
    deletingWarning: kind.deletingWarning,
    batchKind: kind.addedInBatches && kind.name,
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
