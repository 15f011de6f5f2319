/** Works out what putting something back would do to the content folder as it is now. */
import { isMarkdown } from '@/lib/model/content-files';
import type { Edit } from '../changes/changes';
import { merge } from '../changes/merge';
import type { Editor } from '../editor';
import { blobId, differences, digestOf, survey } from '../files/survey';
import type { Entry, FileChange } from './history';

/** `before` is what the folder holds now. */
export interface Step extends FileChange {
  /** The new bytes, where they are in no entry: the file with its later changes kept. */
  merged?: Buffer;
  /** Set if the file was changed again afterwards, and that would be undone too. */
  losesLaterWork?: boolean;
}

/** Takes back one entry, keeping later changes to other lines of its files. */
export async function planUndo({ folder, history }: Editor, entry: Entry): Promise<Step[]> {
  const now = await survey(folder);
  const steps: Step[] = [];
  for (const { path, before, after } of entry.files) {
    const step: Step = { path, before: now.get(path), after: before };
    if (step.before !== after && step.before !== before) {
      const [base, old] = [await history.bytes(after), await history.bytes(before)];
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
export async function planReturn({ folder, history }: Editor, { id }: Entry): Promise<Step[]> {
  const [now, then] = [await survey(folder), await history.listing(id)];
  return differences(now, then).map((path) => ({
    path,
    before: now.get(path),
    after: then.get(path),
  }));
}

/** Sent with the answer to "Are you sure?", so that only what was shown is done. */
export function sealOf(steps: FileChange[]): string {
  return digestOf(new Map(steps.map(({ path, before, after }) => [path, `${before} ${after}`])));
}

/** Undefined if a file has changed since the steps were worked out. */
export async function editsFor(
  { folder, history, changes }: Editor,
  steps: Step[],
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
