/** Makes a new file, from its kind's starter text or as a copy. */
import { Mistake } from '@/lib/content/problems';
import { readDate } from '@/lib/content/read/dates';
import type { Kind } from '@/lib/content/resolve/content-file';
import { newPath, STARTABLE, starterText, withoutNotes } from '@/lib/content/starter';
import type { FieldValues } from '@/server/editor/model/file-form';
import type { Created, FirstFields, NewFileSource, Overlay } from '../requests';
import { EditableFile } from './editable-file';
import { fieldProblems } from './field-problems';
import { tidy } from './field-text';
import { formField } from './form-fields';
import { dayField, titled, titleOf } from './names';
import { publishable } from './publishable';

function kindOf(source: NewFileSource): Kind {
  if ('copy' in source) return new EditableFile(source.copy, source.bytes).kind;
  const kind = STARTABLE.find(({ name }) => name === source.kind);
  if (!kind) throw new Mistake('There is no such kind of file.');
  return kind;
}

/** The fields that make a new file's title, and so its name. */
function firstFieldNames(kind: Kind): string[] {
  return [Object.keys(kind.fields)[0]!, dayField(kind) ?? []].flat();
}

export async function firstFields(overlay: Overlay, source: NewFileSource): Promise<FirstFields> {
  const kind = kindOf(source);
  const { snapshot } = await publishable(overlay);
  const original = 'copy' in source ? new EditableFile(source.copy, source.bytes) : undefined;
  const filled = kind.starter?.fill?.('', [], snapshot.examined.context?.today ?? '') ?? {};
  const values = (name: string): string[] => {
    if (name === dayField(kind)) return filled[name] ? [readDate(filled[name]).iso] : [];
    return kind.repeats && !kind.fields[name]!.notCopied ? (original?.values(name) ?? []) : [];
  };
  const fields = [...firstFieldNames(kind), ...(kind.addedInBatches ?? [])].map((name) =>
    formField(name, { kind, path: '', values }, snapshot),
  );
  return {
    kind: kind.name,
    fields,
    isBatch: Boolean(kind.addedInBatches),
    location: kind.location,
  };
}

export async function create(
  overlay: Overlay,
  source: NewFileSource,
  sent: FieldValues,
): Promise<Created> {
  const kind = kindOf(source);
  const { snapshot, behind } = await publishable(overlay);
  const { context } = snapshot.examined;
  if (!context) throw new Mistake('Mend the website’s mistakes first. Its To do list has them.');
  const names = firstFieldNames(kind);
  const given = names.map((name) => tidy(kind.fields[name]!, sent[name] ?? []));
  const taken = [...snapshot.sources.map(({ path }) => path), ...Object.keys(overlay), ...behind];
  const isTaken = (path: string): boolean => taken.some((each) => each.toLowerCase() === path);
  const path = newPath(kind, given.join(' '), isTaken);

  // A new file is kept apart until it is published, so unlike a file made by hand it need not be a draft.
  const emptied = Object.entries(kind.fields).filter(([name, { notCopied }]) =>
    'copy' in source ? notCopied : ['summary', 'draft', 'unconfirmed'].includes(name),
  );
  const more = (kind.addedInBatches ?? []).filter((name) => sent[name]);
  const fieldValues = Object.fromEntries([
    ...emptied.map(([name]) => [name, []]),
    ...names.map((name, at) => [name, given[at]]),
    ...more.map((name) => [name, tidy(kind.fields[name]!, sent[name]!)]),
  ]) as FieldValues;
  const start =
    'copy' in source
      ? source.bytes
      : Buffer.from(withoutNotes(starterText(kind, given[0]!.join(), context)));
  const made = new EditableFile(path, new EditableFile(path, start).with(fieldValues));
  const asked = Object.fromEntries([...names, ...more].map((name) => [name, fieldValues[name]!]));
  const problems = await fieldProblems({ path, own: overlay }, made.bytes, asked);
  const edited = titled(made);
  const namesakes = snapshot.files
    .filter((file) => file.kind === kind && titleOf(file) === edited.title)
    .map((file) => file.source.path);
  return { ...edited, path, problems, namesakes };
}
