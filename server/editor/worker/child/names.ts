/** What staff call a field, a folder or a file. */
import { KINDS } from '@/lib/content/kinds/all';
import { attempt } from '@/lib/content/problems';
import { readDate } from '@/lib/content/read/dates';
import type { Field } from '@/lib/content/read/fields';
import type { ContentFile, Kind } from '@/lib/content/resolve/content-file';
import { isMarkdown, nameFromPath } from '@/lib/model/content-files';
import type { Day } from '@/lib/model/dates';
import type { Edited } from '../requests';
import type { EditableFile } from './editable-file';
import { unlessItFails } from './failures';

export function inWords(name: string): string {
  return name[0]!.toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');
}

export function labelOf(name: string, field: Field<unknown>): string {
  return field.label ?? inWords(name);
}

export function fileGroupLabel({ location }: Kind): string {
  return KINDS.find((kind) => kind.location === location)!.label ?? inWords(location);
}

/** `first` is the value of its first field, and `day` that of its first date. */
export function titleFrom(kind: Kind, path: string, first?: string, day?: Day): string {
  if (isMarkdown(kind.location)) return fileGroupLabel(kind);
  return [first || nameFromPath(path), kind.repeats && day?.text].filter(Boolean).join(', ');
}

/** The field that tells apart two files of one title. */
export function dayField({ fields, repeats }: Kind): string | undefined {
  const names = Object.keys(repeats ? fields : {});
  return names.find((name) => fields[name]!.needed && fields[name]!.control === 'date');
}

export function titleOf({ kind, source, fields }: ContentFile): string {
  const first = fields[Object.keys(kind.fields)[0]!] as string;
  return titleFrom(kind, source.path, first, fields[dayField(kind) ?? ''] as Day);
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
