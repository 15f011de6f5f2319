/** Works out what putting something back would do to the content folder as it is now. */
import { isMarkdown } from '@/lib/model/content-files';
import { locationOf } from '@/lib/model/locations';
import type { Changes, Edit } from '../changes/changes';
import { merge } from '../changes/merge';
import type { ContentFolder } from '../files/content-folder';
import { blobId, differences, survey } from '../files/survey';
import type { LeftFile } from '../model/consent';
import { titleFromPath } from '../model/differences';
import type { WorkerClient } from '../worker/client';
import type { Overlay, StoryVersion } from '../worker/requests';
import type { Entry, FileChange, History } from './history';

interface Stores {
  folder: ContentFolder;
  history: History;
  changes: Changes;
  worker: WorkerClient;
}

/** `before` is what the folder holds now. */
export interface FileRestore extends FileChange {
  /** The new bytes, where they are in no entry: the file with its later changes kept. */
  merged?: Buffer;
  /** Set if the file was changed again afterwards, and that would be undone too. */
  losesLaterWork?: boolean;
}

export interface RestorePlan {
  steps: FileRestore[];
  left: LeftFile[];
}

/** Keeps the versions that the steps would write, where the worker can read them. */
export async function overlayFor(
  { history, changes }: Stores,
  steps: FileRestore[],
): Promise<Overlay> {
  const overlay: Overlay = {};
  for (const { path, after, merged } of steps) {
    const version = changes.keep(merged ?? (await history.bytes(after)));
    overlay[path] = version && changes.fileOf(version);
  }
  return overlay;
}

/** Finds the steps that would bring back a learner's story or photo. */
async function leftForConsent(stores: Stores, steps: FileRestore[]): Promise<LeftFile[]> {
  const { history, changes, worker } = stores;
  const stories: StoryVersion[] = [];
  for (const { path, blob } of await history.versions()) {
    const bytes = locationOf(path) === 'stories' && (await history.bytes(blob));
    if (bytes) stories.push({ path, kept: changes.fileOf(changes.keep(bytes)) });
  }
  if (stories.length === 0) return [];
  return worker.ask('leftForConsent', await overlayFor(stores, steps), stories);
}

/** Finds the pictures and PDFs that the steps would delete, although unpublished work names them. */
function leftForWaitingWork({ changes }: Stores, steps: FileRestore[]): LeftFile[] {
  const waiting = changes.all();
  return steps
    .filter(({ path, after }) => !after && !isMarkdown(path))
    .filter(({ path }) => changes.isNamedIn(waiting, path))
    .map(({ path }) => ({
      path,
      title: titleFromPath(path),
      why: 'Work that is not published yet uses this.',
      isInUse: true,
    }));
}

/** Every plan ends here. */
async function planOf(stores: Stores, steps: FileRestore[]): Promise<RestorePlan> {
  const left = [...(await leftForConsent(stores, steps)), ...leftForWaitingWork(stores, steps)];
  return { steps: steps.filter((step) => !left.some(({ path }) => path === step.path)), left };
}

export function canUndo({ isFirst, files }: Entry): boolean {
  return !isFirst && files.length > 0;
}

/** Takes back one entry, keeping later changes to other lines of its files. */
export async function planUndo(stores: Stores, entry: Entry): Promise<RestorePlan> {
  const { folder, history } = stores;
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
  return planOf(stores, steps);
}

/** Every file as it was just after an entry. */
export async function planReturn(stores: Stores, { id }: Entry): Promise<RestorePlan> {
  const now = await survey(stores.folder);
  const then = await stores.history.published(id);
  const steps = differences(now, then).map((path) => ({
    path,
    before: now.get(path),
    after: then.get(path),
  }));
  return planOf(stores, steps);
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
