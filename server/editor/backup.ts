/**
 * Backs up the content, its history and the unpublished changes as plain files, so that restoring
 * is copying. A backup holds `content/`, for CONTENT_DIR, and `website/`, for DATA_DIR.
 */
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../settings';
import { BACKUP_DAYS } from '../store/backup';
import { CommandError } from '../support/reporting';
import { DAY, SECOND } from '../support/time';
import { Changes } from './changes/changes';
import { ContentFolder, versionOf } from './files/content-folder';
import { digestOf, survey } from './files/survey';
import { git } from './history/git';
import { History, REPOSITORY } from './history/history';
import { isGoingLive } from './publishing/going-live';
import { removeFolder } from './publishing/out-folder';
import { websiteFolder } from './publishing/paths';

const TRIES = 3;

/** The oldest is first. */
function backupsIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^website-[\d-]+$/.test(name))
    .sort();
}

function historyIn(backup: string): History {
  const content = new ContentFolder(join(backup, 'content'));
  return new History(join(backup, 'website', REPOSITORY), content);
}

/** A file that last night's backup has too is a second name for the same bytes, and takes no room. */
function copier(backup: string, previous?: string): (path: string, bytes: Buffer) => void {
  return (path, bytes) => {
    const target = join(backup, path);
    const earlier = previous && join(previous, path);
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    try {
      if (earlier && readFileSync(earlier).equals(bytes)) return linkSync(earlier, target);
    } catch {
      // It is new, or this disk has no links.
    }
    writeFileSync(target, bytes, { flush: true, mode: 0o600 });
    if (!readFileSync(target).equals(bytes)) throw new Error(`${target} came out damaged.`);
  };
}

/** Throws unless the copy is whole, and is of one moment. */
async function copyOnce(settings: Settings, backup: string, previous?: string): Promise<void> {
  const website = websiteFolder(settings.dataDir);
  const folder = new ContentFolder(settings.contentDir);
  const changes = new Changes(website);
  const history = new History(join(website, REPOSITORY), folder);
  const copy = copier(backup, previous);
  const head = await history.head();

  const kept = new Changes(join(backup, 'website'));
  for (const change of changes.all()) kept.put(change);
  for (const work of changes.setAside.all()) kept.setAside.put(work.id, work);
  // The last saves are left out, so that after a restore a device's own copy counts as new.
  for (const version of kept.versionsInUse()) {
    const bytes = changes.bytes(version);
    if (!bytes) continue;
    if (versionOf(bytes) !== version) throw new Error(`${changes.fileOf(version)} is damaged.`);
    copy(join('website/versions', version), bytes);
  }

  const { files } = folder.list();
  if (files.length === 0) throw new Error(`${folder.root} is empty. Check CONTENT_DIR.`);
  for (const path of files) copy(join('content', path), folder.read(path)!);

  if (head) {
    const from = join(website, REPOSITORY);
    const to = join('website', REPOSITORY);
    mkdirSync(join(backup, to, 'refs'), { recursive: true });
    for (const path of readdirSync(from, { recursive: true, encoding: 'utf8' })) {
      const file = join(from, path);
      if (statSync(file).isFile()) copy(join(to, path), readFileSync(file));
    }
    await git(join(backup, to), ['fsck', '--full', '--no-dangling']);
  }
  const original = folder;
  const copied = new ContentFolder(join(backup, 'content'));
  const isOfOneMoment =
    !isGoingLive(website) &&
    (await historyIn(backup).head()) === head &&
    digestOf(await survey(original)) === digestOf(await survey(copied));
  if (!isOfOneMoment) throw new Error('It kept changing while it was copied.');
}

/**
 * Gives the backup's folder, which appears only once it has been checked. Gives undefined where the
 * website is not edited, as in a packed release.
 */
export async function backUpWebsite(
  settings: Settings,
  folder: string,
  stamp: string,
): Promise<string | undefined> {
  if (!existsSync(websiteFolder(settings.dataDir))) return undefined;
  const previous = backupsIn(folder).at(-1);
  const backup = join(folder, `website-${stamp}`);
  const partial = join(folder, 'website.partial');
  for (let tries = 1; ; tries++) {
    try {
      removeFolder(partial);
      await copyOnce(settings, partial, previous && join(folder, previous));
      renameSync(partial, backup);
      return backup;
    } catch (error) {
      removeFolder(partial);
      const { message } = error as Error;
      if (tries === TRIES) throw new CommandError(`The website was not backed up. ${message}`);
      await sleep(SECOND);
    }
  }
}

/**
 * Deletes the old backups beside a new one. It spares any whose history the new one does not hold,
 * and all of them while the clock is in doubt. Gives the names of those it spared.
 */
export async function deleteOldWebsites(newest: string, isInDoubt: boolean): Promise<string[]> {
  const spared: string[] = [];
  for (const name of backupsIn(dirname(newest))) {
    const backup = join(dirname(newest), name);
    if (statSync(backup).mtimeMs > Date.now() - BACKUP_DAYS * DAY) continue;
    const head = await historyIn(backup)
      .head()
      .catch(() => undefined);
    if (isInDoubt || (head && !(await historyIn(newest).entry(head)))) spared.push(name);
    else removeFolder(backup);
  }
  return spared;
}
