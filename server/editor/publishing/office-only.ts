/** Stops an editor's job if it would change how people pay. Every job of theirs passes through here. */
import type { Changes, Edit } from '../changes/changes';
import type { ContentFolder } from '../files/content-folder';
import { namesOf } from '../files/names';
import type { FileChange, History } from '../history/history';
import { isOfficeOnly } from '../model/files';
import type { WorkerClient } from '../worker/client';
import type { Overlay } from '../worker/requests';
import { PublishError } from './failure';

interface EditorParts {
  folder: ContentFolder;
  changes: Changes;
  history: History;
  worker: WorkerClient;
  changesByHand(): Promise<FileChange[]>;
}

const WAITS = 'This changes how people pay, so it waits for someone with the office role.';
const WAITS_BY_HAND =
  'A change made by hand would go live with this, and it changes how people pay. ' +
  'Someone with the office role must publish that first.';

/** Compares the website as it is with all that the job would build: its edits, and the changes by hand. */
export async function assertEditorMayPublish(
  editor: EditorParts,
  files: Record<string, Edit>,
): Promise<void> {
  const { folder, changes, history, worker } = editor;
  if (Object.keys(files).some((path) => namesOf(folder, path).some(isOfficeOnly)))
    throw new PublishError({ cause: WAITS, waitsForOffice: true });

  const live: Overlay = {};
  const next: Overlay = {};
  for (const { path, before, after } of await editor.changesByHand()) {
    const version = changes.keep(await history.bytes(before));
    live[path] = version && changes.fileOf(version);
    next[path] = after ? folder.locate(path) : null;
  }
  const edits: Overlay = {};
  for (const [path, edit] of Object.entries(files))
    edits[path] = edit.next && changes.fileOf(edit.next);

  const found = await worker.ask('moneyChanges', { ...next, ...edits }, live);
  // A change by hand that stays behind is not built, so it holds nobody up.
  const behind = found.length > 0 ? await worker.ask('leftBehind', edits) : [];
  const money = found.filter(({ path }) => !behind.some((file) => file.path === path));
  if (money.length === 0) return;
  const byHand = money.every(({ path }) => !Object.hasOwn(files, path));
  throw new PublishError({ cause: byHand ? WAITS_BY_HAND : WAITS, byHand, waitsForOffice: true });
}
