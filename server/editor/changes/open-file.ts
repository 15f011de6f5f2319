/** One file as its screen sees it: the published version, with any unpublished change on top. */
import { isMarkdown } from '@/lib/model/content-files';
import { versionOf, type ContentFolder } from '../files/content-folder';
import type { FieldValues } from '../model/file-form';
import type { Version } from '../model/files';
import { isOver, type Job } from '../model/publishing';
import type { AutosaveResponse } from '../model/responses';
import type { WorkerClient } from '../worker/client';
import type { Overlay, PendingChanges } from '../worker/requests';
import type { Author, Change, Changes, Edit } from './changes';
import { merge } from './merge';

/** The parts of the editor that a file needs. */
interface EditorParts {
  changes: Changes;
  folder: ContentFolder;
  worker: WorkerClient;
  publisher: { latestFor(path: string): Job | undefined };
}

/** What a screen says about itself with each save. */
export interface ScreenState {
  id: string;
  /** A screen's saves are numbered, since they may arrive out of order. */
  count: number;
  /** Values are applied to the version that the screen opened, so typing and undoing changes nothing. */
  opened: Version;
  /** The version that the screen last saved, or else the one that it opened. */
  seen: Version;
}

export interface Conflict {
  /** The version that both sides started from. */
  base: Version;
  theirs: Version;
  mine: Version;
  /** There is none when the other version is in the content folder itself. */
  theirAuthor?: Author;
  myAuthor: Author;
}

export type SavedVersion = Pick<AutosaveResponse, 'version' | 'firstLine' | 'notice'>;

export function overlayOf(changes: Changes, all: Change[]): Overlay {
  const edits = all.flatMap(({ files }) => Object.entries(files));
  return Object.fromEntries(edits.map(([path, { next }]) => [path, next && changes.fileOf(next)]));
}

export class OpenFile {
  constructor(
    private readonly editor: EditorParts,
    readonly path: string,
    private readonly author: Author,
  ) {}

  get change(): Change | undefined {
    return this.editor.changes.get(this.path);
  }

  get edit(): Edit {
    const { changes, folder } = this.editor;
    const edit = this.change?.files[this.path];
    if (edit) return edit;
    // The version is stored, so that it can still be compared if the disk changes before the first keystroke.
    const version = changes.keep(folder.read(this.path));
    return { base: version, next: version };
  }

  /** Gives undefined if there is no such file, or if it is to be deleted. */
  async bytes(): Promise<Buffer | undefined> {
    const { base, next } = this.edit;
    return base || next
      ? this.editor.changes.bytes(next)
      : this.editor.worker.ask('defaultText', this.path);
  }

  get pending(): PendingChanges {
    const { path } = this;
    const { changes } = this.editor;
    const all = changes.all();
    const own = all.filter((change) => change.path === path);
    const others = all.filter((change) => change.path !== path);
    return {
      path,
      own: overlayOf(changes, own),
      others: Object.fromEntries(
        others.map((change) => [change.path, overlayOf(changes, [change])]),
      ),
    };
  }

  get isBeingPublished(): boolean {
    const job = this.editor.publisher.latestFor(this.path);
    return Boolean(job && !isOver(job));
  }

  get conflict(): Conflict | undefined {
    const { change, edit } = this;
    if (!change) return undefined;
    const { rival } = change;
    const latest = change.authors.at(-1)!;
    if (rival) {
      return {
        base: rival.base,
        theirs: edit.next,
        mine: rival.next,
        theirAuthor: latest,
        myAuthor: rival.author,
      };
    }
    // For a moment, publishing has changed the folder but not yet the change.
    if (this.isBeingPublished || this.editor.folder.version(this.path) === edit.base)
      return undefined;
    const theirs = this.editor.changes.keep(this.editor.folder.read(this.path));
    return theirs === edit.next
      ? undefined
      : { base: edit.base, theirs, mine: edit.next, myAuthor: latest };
  }

  /** Adds these files to the change. Undefined deletes one. */
  set(files: Record<string, Buffer | undefined>, more: Partial<Change> = {}): void {
    const { changes, folder } = this.editor;
    const edits = Object.entries(files).map(([path, bytes]) => {
      const { base = changes.keep(folder.read(path)) } = this.change?.files[path] ?? {};
      return [path, { base, next: changes.keep(bytes) }];
    });
    this.record(Object.fromEntries(edits), {
      ...(this.path in files && { typedIn: undefined }),
      ...more,
    });
  }

  /** Takes files that went with this one out of its change. */
  drop(paths: string[]): void {
    const { change } = this;
    if (!change || paths.length === 0) return;
    const kept = Object.entries(change.files).filter(([path]) => !paths.includes(path));
    this.editor.changes.put({ ...change, files: Object.fromEntries(kept) });
  }

  /** The other Markdown files in the change: those whose mentions of an old title were updated. */
  get updatedMentions(): [path: string, edit: Edit][] {
    const edits = Object.entries(this.change?.files ?? {});
    return edits.filter(([path]) => path !== this.path && isMarkdown(path));
  }

  /**
   * Saves what a screen holds, or with no screen changes just these fields. Gives undefined if it
   * could not be saved, because two other versions are already waiting for a choice.
   */
  async save(fieldValues: FieldValues, screen?: ScreenState): Promise<SavedVersion | undefined> {
    const { changes, worker } = this.editor;
    const { base, next: seen } = this.edit;
    const from = { id: '', count: 0, opened: seen, seen, ...screen };
    const opened = changes.bytes(from.opened) ?? (await this.bytes()) ?? changes.bytes(base)!;
    const { bytes, title, firstLine } = await worker.ask(
      'edit',
      this.path,
      opened,
      fieldValues,
      changes.bytes(base),
    );
    const mine = versionOf(bytes);

    // The change is read again, since another save may have come meanwhile. Nothing below awaits.
    const { change, edit } = this;
    const isMyRival = screen && change?.rival?.screen === from.id;
    const last = screen && change?.typedIn?.id === from.id ? change.typedIn : undefined;
    const isUntouched = mine === (from.seen ?? from.opened) && !last;
    if (isUntouched || (last && from.count > 0 && from.count <= last.count)) {
      return { version: last ? edit.next : from.seen, firstLine };
    }

    const next = changes.keep(bytes);
    const typedIn = screen && { id: from.id, count: from.count };
    if (last || edit.next === from.seen || edit.next === mine) {
      // The updated mentions would now name a title that the file no longer has.
      if (change && change.title !== title) this.drop(this.updatedMentions.map(([path]) => path));
      if (edit.next !== mine)
        this.record({ [this.path]: { base: edit.base, next } }, { title, typedIn });
    } else if (!change?.files[this.path]) {
      this.record({ [this.path]: { base: from.seen, next } }, { title, typedIn });
    } else if (!change.rival || isMyRival) {
      const rival = {
        base: from.seen,
        author: this.author,
        screen: from.id,
        ...change.rival,
        next,
      };
      changes.put({ ...change, rival });
    } else return undefined;
    return { version: next, firstLine };
  }

  /** Merges both sides. Gives undefined if they clash and neither is the `winner`. */
  bothVersions(conflict: Conflict, winner?: 'mine' | 'theirs'): Buffer | undefined {
    const { base, theirs, mine } = conflict;
    const inOrder = winner === 'mine' ? [base, mine, theirs] : [base, theirs, mine];
    const [start, one, other] = inOrder.map((each) => this.editor.changes.bytes(each));
    return start && one && other && merge(start, one, other, Boolean(winner));
  }

  settle({ theirs, theirAuthor }: Conflict, chosen: Version): void {
    if (!theirAuthor && chosen === theirs) return this.editor.changes.discard(this.path);
    const base = theirAuthor ? this.edit.base : theirs;
    this.record({ [this.path]: { base, next: chosen } }, { rival: undefined, typedIn: undefined });
  }

  private record(edits: Record<string, Edit>, more: Partial<Change>): void {
    const { path, change, author } = this;
    const others = change?.authors.filter(({ email }) => email !== author.email) ?? [];
    this.editor.changes.put({
      path,
      title: path,
      ...change,
      ...more,
      files: { ...change?.files, ...edits },
      authors: [...others, { name: author.name, email: author.email }],
      at: Date.now(),
    });
  }
}
