/** One file as its screen sees it: the published version, with any unpublished change on top. */
import { isMarkdown, nameFromPath } from '@/lib/model/content-files';
import type { ContentFolder } from '../files/content-folder';
import type { Version } from '../model/files';
import { isOver, type Job } from '../model/publishing';
import type { WorkerClient } from '../worker/client';
import type { Overlay, PendingChanges } from '../worker/requests';
import { uploadsIn, type Author, type Change, type Changes, type Edit } from './changes';

/** The parts of the editor that a file needs. */
interface EditorParts {
  changes: Changes;
  folder: ContentFolder;
  worker: WorkerClient;
  publisher: { latestFor(path: string): Job | undefined };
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

export function overlayOf(changes: Changes, all: Change[]): Overlay {
  const edits = all.flatMap(({ files }) => Object.entries(files));
  return Object.fromEntries(edits.map(([path, { next }]) => [path, next && changes.fileOf(next)]));
}

export class OpenFile {
  constructor(
    readonly editor: EditorParts,
    readonly path: string,
    readonly author: Author,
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

  /** The names of the other people who have worked on the change. */
  get colleagues(): string[] {
    const authors = this.change?.authors ?? [];
    return authors.filter(({ email }) => email !== this.author.email).map(({ name }) => name);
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
    this.record(Object.fromEntries(edits), more);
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

  /** The uploads in this file's set-aside work that have not been published since. */
  get setAsideUploads(): Change['files'] {
    const { changes, folder } = this.editor;
    const uploads = changes.setAside
      .all()
      .filter(({ path }) => path === this.path)
      .flatMap(({ files }) => Object.entries(uploadsIn(files)));
    return Object.fromEntries(uploads.filter(([path, { base }]) => folder.version(path) === base));
  }

  /** Ends the change. Its words are set aside, so they can be brought back. */
  discard(): void {
    const { change, path, author } = this;
    if (!change) return;
    const { changes } = this.editor;
    changes.putAside(change, author);
    if (change.rival) {
      const { author: rivalAuthor, ...edit } = change.rival;
      const files = { ...uploadsIn(change.files), [path]: edit };
      changes.putAside({ ...change, files, authors: [rivalAuthor] }, author);
    }
    changes.discard(path);
  }

  /**
   * Keeps a version that began from an older one, for someone to choose between the two. Gives
   * false if a choice is already waiting.
   */
  addRival(edit: Edit, title: string, author = this.author): boolean {
    const { change, path } = this;
    if (change?.rival) return false;
    // With no change to this file, the other version is the published one.
    if (!change?.files[path]) this.record({ [path]: edit }, { title }, author);
    else {
      const rival = { ...edit, author: { name: author.name, email: author.email } };
      this.editor.changes.put({ ...change, rival });
    }
    return true;
  }

  record(edits: Record<string, Edit>, more: Partial<Change> = {}, author = this.author): void {
    const { path, change } = this;
    const others = change?.authors.filter(({ email }) => email !== author.email) ?? [];
    this.editor.changes.put({
      path,
      title: nameFromPath(path),
      ...change,
      ...more,
      files: { ...change?.files, ...edits },
      authors: [...others, { name: author.name, email: author.email }],
      at: Date.now(),
    });
  }
}
