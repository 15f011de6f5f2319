/**
 * Changes the site and the content folder together, whatever stops it.
 *
 * All that needs room on a disk is done first, under hidden names that a plan lists. One rename, of
 * the new site into out/, then decides the matter. Before it, `finishOrUndo` removes what the plan
 * lists; after it, only renames are left, and it makes them. The caller holds the build lock.
 */
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { nameFromPath } from '@/lib/model/content-files';
import { writeWhole } from '@/server/support/files';
import { Changes, type Edit } from '../changes/changes';
import { ContentFolder, OutsideContent, versionOf } from '../files/content-folder';
import type { PublishRequest } from './builder-process';
import { PublishError } from './failure';
import { copySite, removeFolder, swapIn, tidyUp } from './out-folder';
import { receiptFile } from './paths';

/** The plan is stored, and the next release may have to finish it, so its keys must not change. */
interface Plan {
  job: string;
  content: string;
  out: string;
  files: (Edit & { path: string; staged: string })[];
  /** The folders that the job makes, outermost first. */
  folders: string[];
}

const planFile = (website: string): string => join(website, 'going-live.json');
export const incomingFolder = (out: string): string => `${out}.publishing`;

export function isGoingLive(website: string): boolean {
  return existsSync(planFile(website));
}

/** A file that already holds what the change would put there is no conflict. */
export function assertNoConflicts(folder: ContentFolder, files: Record<string, Edit>): void {
  const conflicts = Object.entries(files)
    .filter(([path, { base, next }]) => ![base, next].includes(folder.version(path)))
    .map(([path]) => path);
  if (conflicts.length === 0) return;
  const cause = 'Someone else changed this after your change began. Choose which version to keep.';
  throw new PublishError({ cause, conflicts });
}

function missingFolders(folder: string): string[] {
  return existsSync(folder) ? [] : [...missingFolders(dirname(folder)), folder];
}

/** `beforeSwap` throws if there is a reason to stop at the last moment. */
export function goLive(
  request: PublishRequest,
  site: string,
  builtFrom: string,
  beforeSwap: () => void,
): void {
  const { job } = request;
  const { content, out, website } = request.paths;
  const folder = new ContentFolder(content);
  const changes = new Changes(website);
  const files = Object.entries(request.files).map(([path, edit], index) => {
    return { ...edit, path, staged: join(dirname(folder.locate(path)), `.${job}-${index}`) };
  });
  const folders = files.flatMap(({ next, staged }) =>
    next ? missingFolders(dirname(staged)) : [],
  );
  const plan: Plan = { job, content, out, files, folders: [...new Set(folders)] };
  try {
    copySite(site, incomingFolder(out), builtFrom);
    writeWhole(planFile(website), JSON.stringify(plan));
    for (const each of plan.folders) mkdirSync(each);
    for (const { path, next, staged } of files) {
      const old = statSync(folder.locate(path), { throwIfNoEntry: false });
      if (old?.isDirectory())
        throw new PublishError({
          cause: `A folder on the server has the name that “${nameFromPath(path)}” needs.`,
        });
      if (old) accessSync(dirname(staged), constants.W_OK);
      if (next) writeFileSync(staged, changes.bytes(next)!, { flush: true });
      if (next && old) chmodSync(staged, old.mode);
    }
    assertNoConflicts(folder, request.files);
    beforeSwap();
    swapIn(incomingFolder(out), out);
  } finally {
    finishOrUndo(website);
    removeFolder(incomingFolder(out));
  }
}

/** This is safe to repeat, and to interrupt. */
export function finishOrUndo(website: string): void {
  if (!isGoingLive(website)) return;
  const plan = JSON.parse(readFileSync(planFile(website), 'utf8')) as Plan;
  if (existsSync(incomingFolder(plan.out))) {
    tidyUp(plan.out);
    for (const { staged } of plan.files) rmSync(staged, { force: true });
    for (const each of plan.folders.toReversed()) removeIfEmpty(each);
    rmSync(planFile(website));
    removeFolder(incomingFolder(plan.out));
  } else {
    const folder = new ContentFolder(plan.content);
    for (const file of plan.files) putInPlace(folder, file);
    renameSync(planFile(website), receiptFile(website, plan.job));
  }
}

/** A file that was changed by hand since a crash stays so. The history has the published version. */
function putInPlace(folder: ContentFolder, { path, base, next, staged }: Plan['files'][0]): void {
  try {
    if (folder.version(path) === base) {
      if (!next) rmSync(join(folder.root, path), { force: true });
      else if (existsSync(staged) && versionOf(readFileSync(staged)) === next)
        renameSync(staged, folder.locate(path));
    }
  } catch (error) {
    if (!(error instanceof OutsideContent)) throw error;
  }
  rmSync(staged, { force: true });
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It was never made, or someone has put a file in it.
  }
}
