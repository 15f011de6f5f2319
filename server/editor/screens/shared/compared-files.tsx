/** Reads the two versions of each file that a screen compares. */
import type { ReactNode } from 'react';
import { isMarkdown } from '@/lib/model/content-files';
import type { Change } from '@/server/editor/changes/changes';
import type { Editor } from '@/server/editor/editor';
import type { FileChange } from '@/server/editor/history/history';
import { inShort, titleFromPath, type TwoVersions } from '@/server/editor/model/differences';
import type { OfficeRequest } from '@/server/office/shell/route';
import type { ShownFile } from '../FileChanges';
import { isFeltByPeople, PeopleAffected } from './people-affected';

const MOST_COMPARED = 50;
export const BY_HAND_LABELS = { beforeLabel: 'On the website', afterLabel: 'Changed by hand' };

/** Reads only as many files as one page compares. With `?file=`, that file comes first. */
export async function compareFiles<File extends { path: string }>(
  request: OfficeRequest,
  editor: Editor,
  files: File[],
  read: (file: File) => Promise<{ sides: Omit<TwoVersions, 'path'>; note?: ReactNode }>,
): Promise<ShownFile[]> {
  const present = new Set(editor.folder.list().files);
  const alone = request.query.get('file');
  const inOrder = files.toSorted((a, b) => Number(b.path === alone) - Number(a.path === alone));
  const versions: (TwoVersions & Pick<ShownFile, 'note'>)[] = [];
  for (const file of inOrder.slice(0, MOST_COMPARED)) {
    const { sides, note } = await read(file);
    versions.push({ path: file.path, ...sides, note });
  }
  const differences = await editor.differences(
    versions.map(({ path, before, after }) => ({ path, before, after })),
  );
  return inOrder.map(({ path }, at) => {
    const difference = differences[at];
    return {
      path,
      title: difference?.title ?? titleFromPath(path),
      isEditable: present.has(path) && isMarkdown(path),
      note: versions[at]?.note,
      affected: difference && isFeltByPeople(versions[at]!, difference) && (
        <PeopleAffected request={request} path={path} />
      ),
      compared: difference && { ...versions[at]!, difference },
    };
  });
}

/** Gives the address of this page with one file first. */
export function withFileFirst(href: string, { query }: OfficeRequest): (path: string) => string {
  return (file) => `${href}?${new URLSearchParams({ ...Object.fromEntries(query), file })}`;
}

export function filesOfChange(
  request: OfficeRequest,
  editor: Editor,
  change: Change,
): Promise<ShownFile[]> {
  const { changes } = editor;
  const { rival } = change;
  const edits = Object.entries(change.files).map(([path, edit]) => ({ path, ...edit }));
  if (edits.length === 0 && rival) edits.push({ path: change.path, ...rival });
  return compareFiles(request, editor, edits, async ({ base, next }) => ({
    sides: { before: changes.bytes(base), after: changes.bytes(next) },
  }));
}

export function filesByHand(
  request: OfficeRequest,
  editor: Editor,
  byHand: FileChange[],
): Promise<ShownFile[]> {
  const { folder, history } = editor;
  return compareFiles(request, editor, byHand, async ({ path, before }) => ({
    sides: { before: await history.bytes(before), after: folder.read(path) },
  }));
}

/** Says what happened to each file, in a line such as "Web Analytics: fee, Ask us to £1,500". */
export async function summarise(
  editor: Editor,
  files: TwoVersions[],
): Promise<{ title: string; change: string; isFelt: boolean }[]> {
  const differences = await editor.differences(files);
  return differences.map((difference, at) => ({
    title: difference.title,
    change: inShort(files[at]!, difference),
    isFelt: isFeltByPeople(files[at]!, difference),
  }));
}
