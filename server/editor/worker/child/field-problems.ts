/** Checks a few values, such as a new title, before they are saved. */
import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { involves } from '@/lib/content/problems';
import { shownPath } from '@/lib/content/read/files';
import { contentDirectory } from '@/lib/settings/environment';
import type { Mark } from '@/server/editor/model/checks';
import type { FieldValues } from '@/server/editor/model/file-form';
import type { PendingChanges } from '../requests';
import { EditableFile } from './editable-file';
import { tidy } from './field-text';
import { ContentSnapshot } from './snapshot';

/** A title that is taken may be reported in the other file, but it is this one's to mend. */
export async function fieldProblems(
  { path, own }: Pick<PendingChanges, 'path' | 'own'>,
  bytes: Buffer,
  fieldValues: FieldValues,
): Promise<Mark[]> {
  const opened = new EditableFile(path, bytes);
  const names = Object.keys(fieldValues);
  const on = (name: string, message: string): Mark => ({
    path,
    title: '',
    line: 1,
    field: [name, ''],
    message,
  });
  const empty = names.filter(
    (name) =>
      opened.kind.fields[name]!.needed &&
      tidy(opened.kind.fields[name]!, fieldValues[name]!).length === 0,
  );
  if (empty.length > 0) return empty.map((name) => on(name, 'Fill this in.'));

  const trial = join(tmpdir(), randomUUID());
  writeFileSync(trial, opened.with(fieldValues), { flag: 'wx' });
  const snapshot = await ContentSnapshot.of({ ...own, [path]: trial }).finally(() => rmSync(trial));
  return snapshot.examined.problems.flatMap((problem) => {
    const mark = snapshot.mark(problem);
    const [name = ''] = mark.field ?? [];
    if (mark.path === path) return names.includes(name) ? mark : [];
    return involves(problem, shownPath(join(contentDirectory(), path)))
      ? on(names[0]!, `${mark.title} has that name, or once had it. Choose another.`)
      : [];
  });
}
