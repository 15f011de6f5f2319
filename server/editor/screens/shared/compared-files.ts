/** Reads the two versions of each file that a screen compares. */
import { isMarkdown } from '@/lib/model/content-files';
import type { Change } from '@/server/editor/changes/changes';
import type { Editor } from '@/server/editor/editor';
import type { FileChange } from '@/server/editor/history/history';
import type { OfficeRequest } from '@/server/office/shell/route';
import type { ShownFile } from '../FileChanges';

const MOST_COMPARED = 20;
export const BY_HAND_LABELS = { beforeLabel: 'On the website', afterLabel: 'Changed by hand' };

/** Reads only as many files as one page compares. With `?file=`, that file comes first. */
export async function compareFiles<File extends { path: string }>(
  { query }: OfficeRequest,
  editor: Editor,
  files: File[],
  read: (file: File) => Promise<Omit<ShownFile, 'path' | 'isEditable'>>,
): Promise<ShownFile[]> {
  const present = new Set(editor.folder.list().files);
  const alone = query.get('file');
  const inOrder = files.toSorted((a, b) => Number(b.path === alone) - Number(a.path === alone));
  const shown: ShownFile[] = [];
  for (const [index, file] of inOrder.entries()) {
    const { path } = file;
    const isEditable = present.has(path) && isMarkdown(path);
    shown.push({ path, isEditable, ...(index < MOST_COMPARED && (await read(file))) });
  }
  return shown;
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
