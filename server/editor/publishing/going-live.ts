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
import { writeWhole } from '@/server/support/files';
import { Changes, type Edit } from '../changes/changes';
import { ContentFolder, OutsideContent, versionOf } from '../files/content-folder';
import { receiptOf, Refusal, type Order } from './order';
import { bringIn, removeFolder, swapIn, tidyUp } from './out-folder';

interface Plan extends Pick<Order, 'job' | 'content' | 'out'> {
  files: (Edit & { path: string; staged: string })[];
  /** The folders that it makes, outermost first. */
  folders: string[];
}

const planFile = (website: string): string => join(website, 'going-live.json');
export const incomingOf = (out: string): string => `${out}.publishing`;

export function isGoingLive(website: string): boolean {
  return existsSync(planFile(website));
}

/** A file that already holds what the change would put there is no conflict. */
export function refuseConflicts(folder: ContentFolder, files: Order['files']): void {
  const conflicts = Object.entries(files)
    .filter(([path, { base, next }]) => ![base, next].includes(folder.version(path)))
    .map(([path]) => path);
  if (conflicts.length === 0) return;
  const cause = 'Someone else changed this after your change began. Choose which version to keep.';
  throw new Refusal({ cause, conflicts });
}

function missingFolders(folder: string): string[] {
  return existsSync(folder) ? [] : [...missingFolders(dirname(folder)), folder];
}

/** `mayGoOn` throws if there is a reason to stop at the last moment. */
export function goLive(order: Order, site: string, builtFrom: string, mayGoOn: () => void): void {
  const { job, content, out, website } = order;
  const [folder, changes] = [new ContentFolder(content), new Changes(website)];
  const files = Object.entries(order.files).map(([path, edit], index) => {
    return { ...edit, path, staged: join(dirname(folder.locate(path)), `.${job}-${index}`) };
  });
  const folders = files.flatMap(({ next, staged }) =>
    next ? missingFolders(dirname(staged)) : [],
  );
  const plan: Plan = { job, content, out, files, folders: [...new Set(folders)] };
  try {
    bringIn(site, incomingOf(out), builtFrom);
    writeWhole(planFile(website), JSON.stringify(plan));
    for (const each of plan.folders) mkdirSync(each);
    for (const { path, next, staged } of files) {
      const old = statSync(folder.locate(path), { throwIfNoEntry: false });
      if (old?.isDirectory()) throw new Refusal({ cause: `"${path}" is the name of a folder.` });
      if (old) accessSync(dirname(staged), constants.W_OK);
      if (next) writeFileSync(staged, changes.bytes(next)!, { flush: true });
      if (next && old) chmodSync(staged, old.mode);
    }
    refuseConflicts(folder, order.files);
    mayGoOn();
    swapIn(incomingOf(out), out);
  } finally {
    finishOrUndo(website);
    removeFolder(incomingOf(out));
  }
}

/** Safe to repeat, and to interrupt. */
export function finishOrUndo(website: string): void {
  if (!isGoingLive(website)) return;
  const plan = JSON.parse(readFileSync(planFile(website), 'utf8')) as Plan;
  if (existsSync(incomingOf(plan.out))) {
    tidyUp(plan.out);
    for (const { staged } of plan.files) rmSync(staged, { force: true });
    for (const each of plan.folders.toReversed()) removeIfEmpty(each);
    rmSync(planFile(website));
    removeFolder(incomingOf(plan.out));
  } else {
    const folder = new ContentFolder(plan.content);
    for (const file of plan.files) putInPlace(folder, file);
    renameSync(planFile(website), receiptOf(website, plan.job));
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
