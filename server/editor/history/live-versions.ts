/**
 * A change by hand that has a mistake stays behind: the site is checked and built with the version
 * of that file that is live. The content folder itself is never touched.
 */
import { join } from 'node:path';
import { nameFromPath } from '@/lib/model/content-files';
import { Changes } from '../changes/changes';
import { leaveBehind, takeBackIn, type WhatStaysBehind } from '../changes/leave-behind';
import { ContentFolder } from '../files/content-folder';
import type { LeftBehind, Mark } from '../model/checks';
import type { Overlay } from '../worker/requests';
import { findChangesByHand } from './changes-by-hand';
import { History, REPOSITORY, type FileChange } from './history';

/** Checks the content folder with these versions laid over it. */
export type Check = (overlay: Overlay) => Promise<Mark[]>;

export interface Folders {
  content: string;
  out: string;
  website: string;
}

const UNUSABLE =
  'This cannot be opened, or is a link to somewhere outside the content folder. ' +
  'Ask whoever looks after the website to put the file itself in its place.';

function unusableAt(path: string): LeftBehind {
  return { path, problems: [{ path, title: nameFromPath(path), line: 1, message: UNUSABLE }] };
}

export class LiveVersions {
  /** The changes by hand that must stay behind when nothing else is changed. */
  private faulty: LeftBehind[] = [];

  private constructor(
    /** For each change by hand, the overlay that takes it back. */
    private readonly undoing: Map<string, Overlay>,
    /** These always stay behind, whatever the check would say. */
    private readonly unusable: string[],
    private readonly check: Check,
  ) {}

  /** This judges the folder alone, so that a slip in someone's typing holds no good file back. */
  static async find({ content, out, website }: Folders, check: Check): Promise<LiveVersions> {
    const folder = new ContentFolder(content);
    const history = new History(join(website, REPOSITORY), folder);
    const changes = new Changes(website);
    async function undo(files: FileChange[]): Promise<Overlay> {
      const overlay: Overlay = {};
      for (const { path, before } of files) {
        const bytes = await history.bytes(before);
        overlay[path] = bytes ? changes.fileOf(changes.keep(bytes)) : null;
      }
      return overlay;
    }

    const { changed, unusable } = await findChangesByHand(folder, history, out);
    const undoing = new Map<string, Overlay>();
    for (const file of changed) undoing.set(file.path, await undo([file]));
    for (const { path, replaces } of unusable)
      undoing.set(path, await undo([{ path }, ...replaces]));

    const unusablePaths = unusable.map(({ path }) => path);
    const versions = new LiveVersions(undoing, unusablePaths, check);
    if (changed.length === 0) return versions;
    const { leftBehind } = await leaveBehind(
      changed.map(({ path }) => path),
      (paths) => check(versions.overlayFor(paths)),
    );
    versions.faulty = leftBehind;
    return versions;
  }

  /** Every change by hand, whether or not it stays behind. */
  get paths(): string[] {
    return [...this.undoing.keys()];
  }

  /** What stays behind when nothing else is changed, apart from the files at `except`. */
  leftBehind(except: string[] = []): LeftBehind[] {
    const faulty = this.faulty.filter(({ path }) => !except.includes(path));
    return [...faulty, ...this.unusable.map(unusableAt)];
  }

  /** Lays the live version over each of these paths, and over all that is unusable. */
  overlayFor(paths: string[]): Overlay {
    return Object.assign({}, ...[...paths, ...this.unusable].map((path) => this.undoing.get(path)));
  }

  /** Says what stays behind beside these edits, which may mend what kept a file back. */
  async choose(edits: Overlay = {}, except: string[] = []): Promise<WhatStaysBehind> {
    const inHand = [...Object.keys(edits), ...except];
    const { leftBehind, problems } = await takeBackIn(
      this.faulty.map(({ path }) => path).filter((path) => !inHand.includes(path)),
      (paths) => this.check({ ...this.overlayFor(paths), ...edits }),
    );
    return { leftBehind: [...leftBehind, ...this.unusable.map(unusableAt)], problems };
  }
}
