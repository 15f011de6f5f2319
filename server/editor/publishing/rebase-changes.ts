/** Staff can go on typing while a job runs. These keep that work, on top of what was published. */
import type { Changes, Edit } from '../changes/changes';
import type { JobRecord } from './jobs';

/** Gives the same edits, as changes to what `published` has left in the folder. */
function onTopOf(published: Record<string, Edit>, files: Record<string, Edit>): typeof files {
  const entries = Object.entries(files).map(([path, edit]) => {
    const done = published[path];
    return [path, done?.base === edit.base ? { ...edit, base: done.next } : edit];
  });
  return Object.fromEntries(entries);
}

/**
 * Typing the old words again during a job drops the edit, because at that moment it changes
 * nothing. Once the job is live it is a change again, so this brings it back.
 */
export function restoreRevertedEdits(changes: Changes, published: JobRecord): void {
  for (const { path, title, isKept, files } of published.changes) {
    const edit = files[path];
    const current = changes.get(path);
    if (!isKept || !edit?.base || !edit.next || current?.files[path]) continue;
    const reverted = { ...current?.files, [path]: { base: edit.next, next: edit.base } };
    const authors = [published.author];
    changes.put({ path, title, authors, at: Date.now(), ...current, files: reverted });
  }
}

/** What was typed since the press stays, as a change to what was published. So do queued jobs. */
export function rebaseChanges(changes: Changes, published: JobRecord, queued: JobRecord[]): void {
  for (const { path, files } of published.changes) {
    for (const later of queued.flatMap((record) => record.changes)) {
      if (later.path === path) later.files = onTopOf(files, later.files);
    }
    const current = changes.get(path);
    if (!current) continue;
    changes.put({ ...current, files: onTopOf(files, current.files), waitsForOffice: undefined });
  }
}
