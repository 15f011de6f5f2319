/** A few fields of many files, for the screens that change them all at once. */
import { attempt } from '@/lib/content/problems';
import { LOCATIONS } from '@/lib/model/locations';
import type { FileRow } from '@/server/editor/model/overview';
import type { Overlay } from '../requests';
import { EditableFile } from './editable-file';
import { unlessItFails } from './failures';
import { fileGroupLabel, titleOf } from './names';
import { publishable } from './publishable';
import { pathOf } from './snapshot';

export async function fileRows(overlay: Overlay, names: string[]): Promise<FileRow[]> {
  const { snapshot } = await publishable(overlay);
  const { problems } = snapshot;
  const titles = new Intl.Collator('en-GB', { numeric: true });
  const files = LOCATIONS.flatMap((location) =>
    snapshot.files
      .filter(({ kind, hidden }) => kind.location === location && !hidden)
      .filter(({ kind }) => names[0]! in kind.fields)
      .sort((a, b) => titles.compare(titleOf(a), titleOf(b))),
  );

  return files.map((file) => {
    const path = pathOf(file);
    const open = (): EditableFile => new EditableFile(path, snapshot.bytes(file));
    const editable = attempt(() => unlessItFails(path, open));
    const own = names.filter((name) => name in file.kind.fields);
    const valueOf = (name: string): string =>
      editable?.isForm ? editable.values(name).join(', ') : '';
    return {
      path,
      title: titleOf(file),
      folder: fileGroupLabel(file.kind),
      isConfirmedAsOne: Boolean(file.kind.isConfirmedAsOne),
      values: Object.fromEntries(own.map((name) => [name, valueOf(name)])),
      problems: problems.filter(
        (mark) => mark.path === path && own.includes(mark.field?.[0] ?? ''),
      ),
      isForm: Boolean(editable?.isForm),
    };
  });
}
