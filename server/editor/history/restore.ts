/** Works out what putting something back would do to the content folder as it is now. */
import { isMarkdown } from '@/lib/model/content-files';
import type { Changes, Edit } from '../changes/changes';
import { merge } from '../changes/merge';
import type { ContentFolder } from '../files/content-folder';
import { blobId, differences, digestOf, survey } from '../files/survey';
import type { Entry, FileChange, History } from './history';

interface Stores {
  folder: ContentFolder;
  history: History;
  changes: Changes;
}

/** `before` is what the folder holds now. */
export interface FileRestore extends FileChange {
  /** The new bytes, where they are in no entry: the file with its later changes kept. */
  merged?: Buffer;
  /** Set if the file was changed again afterwards, and that would be undone too. */
  losesLaterWork?: boolean;
}

export function canUndo({ isFirst, files }: Entry): boolean {
  return !isFirst && files.length > 0;
}

/** Takes back one entry, keeping later changes to other lines of its files. */
export async function planUndo({ folder, history }: Stores, entry: Entry): Promise<FileRestore[]> {
  const now = await survey(folder);
  const steps: FileRestore[] = [];
  for (const { path, before, after } of entry.files) {
    const step: FileRestore = { path, before: now.get(path), after: before };
    if (step.before !== after && step.before !== before) {
      const base = await history.bytes(after);
      const old = await history.bytes(before);
      const current = isMarkdown(path) && folder.read(path);
      step.merged = base && old && current ? merge(base, old, current) : undefined;
      if (step.merged) step.after = blobId(step.merged);
      else step.losesLaterWork = true;
    }
    if (step.before !== step.after) steps.push(step);
  }
  return steps;
}

/** Every file as it was just after an entry. */
export async function planReturn(
  { folder, history }: Stores,
  { id }: Entry,
): Promise<FileRestore[]> {
  const now = await survey(folder);
  const then = await history.listing(id);
  return differences(now, then).map((path) => ({
    path,
    before: now.get(path),
    after: then.get(path),
  }));
}

/** A checksum that is posted with "Are you sure?", so that only what was shown is done. */
export function checksumOf(steps: FileChange[]): string {
  return digestOf(new Map(steps.map(({ path, before, after }) => [path, `${before} ${after}`])));
}

/** Gives undefined if a file has changed since the steps were worked out. */
export async function editsFor(
  { folder, history, changes }: Stores,
  steps: FileRestore[],
): Promise<Record<string, Edit> | undefined> {
  const edits: Record<string, Edit> = {};
  for (const { path, before, after, merged } of steps) {
    const current = folder.read(path);
    if ((current && blobId(current)) !== before) return undefined;
    edits[path] = {
      base: changes.keep(current),
      next: changes.keep(merged ?? (await history.bytes(after))),
    };
  }
  return edits;
}
