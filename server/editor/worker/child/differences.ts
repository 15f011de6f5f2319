/** Compares two versions of a file field by field, as its form shows them. */
import { isMarkdown, nameFromPath } from '@/lib/model/content-files';
import type { Fee } from '@/lib/model/courses';
import {
  plainDifference,
  type Difference,
  type TwoVersions,
} from '@/server/editor/model/differences';
import { attempt } from '@/lib/content/problems';
import { EditableFile } from './editable-file';
import { unlessItFails } from './failures';
import { labelOf, titled } from './names';

/** A value as a visitor would read it: "£1,500" for 1500, and a date in full. */
function inWordsOf(file: EditableFile | undefined, name: string): string {
  const field = file?.kind.fields[name];
  if (!field) return '';
  const values = file.values(name);
  const [typed] = values;
  if (!typed) return field.whenEmpty ?? '';
  if (field.control === 'picture' || field.control === 'pdf') return nameFromPath(typed);
  const read = attempt(() => field.read({ text: typed })) as Partial<Fee> | undefined;
  // An amount of nothing reads as "Free", which is wrong for a deposit of "None".
  return (read?.pounds !== 0 && read?.text) || values.join(', ');
}

/** A file that was written by hand may have notes for its editors, which visitors never see. */
function textOf(file?: EditableFile): string {
  return file?.textFrom(file.firstLine).replace(/<!--\s*(.*?)\s*-->/gs, 'Note: $1') ?? '';
}

function compare({ path, ...sides }: TwoVersions): Difference | undefined {
  const [before, after] = [sides.before, sides.after].map(
    (bytes) => bytes && new EditableFile(path, Buffer.from(bytes)),
  );
  const present = [after, before].filter((file) => file !== undefined);
  const { title } = titled(present[0]!);
  if (present.some(({ isForm }) => !isForm))
    return { ...plainDifference({ path, ...sides }), title };

  const schema = { ...before?.kind.fields, ...after?.kind.fields };
  // Two uploads can have one name.
  const isAnotherUpload = (name: string): boolean =>
    ['picture', 'pdf'].includes(schema[name]!.control) &&
    before?.values(name)[0] !== after?.values(name)[0];
  const fields = Object.entries(schema)
    .map(([name, field]) => ({
      name,
      label: labelOf(name, field),
      before: inWordsOf(before, name),
      after: inWordsOf(after, name),
    }))
    .filter(({ name, ...words }) => words.before !== words.after || isAnotherUpload(name));
  const text = { before: textOf(before), after: textOf(after) };
  return { title, fields, text: text.before === text.after ? undefined : text };
}

export function differenceOf(file: TwoVersions): Difference {
  const canRead = isMarkdown(file.path) && (file.before ?? file.after);
  const found = canRead && attempt(() => unlessItFails(file.path, () => compare(file)));
  return found || plainDifference(file);
}

export async function differences(files: TwoVersions[]): Promise<Difference[]> {
  return files.map(differenceOf);
}
