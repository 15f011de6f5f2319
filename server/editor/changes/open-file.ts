/** One file as its screen sees it: the published version, with any unpublished change on top. */
import { isMarkdown } from '@/lib/model/content-files';
import type { Editor } from '../editor';
import { versionOf } from '../files/content-folder';
import type { FieldValues } from '../model/file-form';
import type { Version } from '../model/files';
import { isOver } from '../model/publishing';
import type { Saved } from '../model/responses';
import type { Overlay, Work } from '../worker/requests';
import type { Author, Change, Edit } from './changes';
import { merge } from './merge';

/** What a screen says about itself with each save. */
export interface Screen {
  id: string;
  /** Its saves are numbered, since they may arrive out of order. */
  count: number;
  /** Answers are applied to the version that it opened, so typing and undoing changes nothing. */
  opened: Version;
  /** The version that it last saved, or else opened. */
  seen: Version;
}

export interface Conflict {
  /** What both were made from. */
  base: Version;
  theirs: Version;
  mine: Version;
  /** Missing when the other version is in the content folder itself. */
  theirAuthor?: Author;
  myAuthor: Author;
}

export type Kept = Pick<Saved, 'version' | 'firstLine'>;

export function overlayOf({ changes }: Editor, all: Change[]): Overlay {
  const edits = all.flatMap(({ files }) => Object.entries(files));
  return Object.fromEntries(edits.map(([path, { next }]) => [path, next && changes.fileOf(next)]));
}

export class OpenFile {
  constructor(
    private readonly editor: Editor,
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
    // Kept, so that it can still be compared if the disk changes before the first keystroke.
    const version = changes.keep(folder.read(this.path));
    return { base: version, next: version };
  }

  /** Undefined if there is no such file, or it is to be deleted. */
  async bytes(): Promise<Buffer | undefined> {
    const { base, next } = this.edit;
    return base || next
      ? this.editor.changes.bytes(next)
      : this.editor.worker.ask('standard', this.path);
  }

  get work(): Work {
    const { editor, path } = this;
    const all = editor.changes.all();
    const others = all.filter((change) => change.path !== path);
    return {
      path,
      own: overlayOf(
        editor,
        all.filter((change) => change.path === path),
      ),
      others: Object.fromEntries(
        others.map((change) => [change.path, overlayOf(editor, [change])]),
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
    const [{ rival }, latest] = [change, change.authors.at(-1)!];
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
   * Keeps what a screen holds, or with no screen changes just these answers. Undefined if it
   * could not be kept, because two other versions are already waiting for a choice.
   */
  async save(answers: FieldValues, screen?: Screen): Promise<Kept | undefined> {
    const { changes, worker } = this.editor;
    const { base, next: seen } = this.edit;
    const from = { id: '', count: 0, opened: seen, seen, ...screen };
    const opened = changes.bytes(from.opened) ?? (await this.bytes()) ?? changes.bytes(base)!;
    const { bytes, title, firstLine } = await worker.ask(
      'edit',
      this.path,
      opened,
      answers,
      changes.bytes(base),
    );
    const mine = versionOf(bytes);

    // Read again, since another save may have come meanwhile. Nothing below waits.
    const { change, edit } = this;
    const isMyRival = screen && change?.rival?.screen === from.id;
    const last = screen && change?.typedIn?.id === from.id ? change.typedIn : undefined;
    const isUntouched = mine === (from.seen ?? from.opened) && !last;
    if (isUntouched || (last && from.count > 0 && from.count <= last.count)) {
      return { version: last ? edit.next : from.seen, firstLine };
    }

    const [next, typedIn] = [changes.keep(bytes), screen && { id: from.id, count: from.count }];
    if (last || edit.next === from.seen || edit.next === mine) {
      // Those would now name a title that the file no longer has.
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

  /** Both sides' changes in one file. Undefined if they clash, and neither is the `winner`. */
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
      ...{ path, title: path, ...change, ...more },
      files: { ...change?.files, ...edits },
      authors: [...others, { name: author.name, email: author.email }],
      at: Date.now(),
    });
  }
}
