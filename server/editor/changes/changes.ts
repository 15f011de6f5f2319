/** Unpublished changes, which are kept in DATA_DIR. A "draft" is different: a file with `draft: yes`. */
import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join, posix } from 'node:path';
import { isMarkdown } from '@/lib/model/content-files';
import { writeWhole } from '@/server/support/files';
import { DAY } from '@/server/support/time';
import { versionOf } from '../files/content-folder';
import type { Version } from '../model/files';
import { JsonFolder } from './json-folder';

export interface Author {
  name: string;
  email: string;
}

/** `base` is what the content folder held when the work began, so that a later change is noticed. */
export interface Edit {
  base: Version;
  next: Version;
}

/** All that is published together from one file's screen. */
export interface Change {
  /** That file, by its path inside the content folder. */
  path: string;
  /** What staff call that file. */
  title: string;
  /** The file itself, and whatever goes with it: its uploads, or the mentions of its old title. */
  files: Record<string, Edit>;
  /** The latest author is last. */
  authors: Author[];
  at: number;
  /** What was typed into an older copy of the file. It waits here until someone chooses. */
  rival?: Edit & { author: Author };
  /** This is set once an editor has pressed Publish, and been told that only the office role can. */
  waitsForOffice?: boolean;
}

/** Work that was discarded, or was not chosen in a conflict. It can be brought back. */
export interface SetAside extends Omit<Change, 'rival' | 'waitsForOffice'> {
  id: string;
  by: Author;
  /** The email addresses of the authors who do not know yet. */
  toTell: string[];
}

/** The last save from one open screen. It outlasts the change, since a device may send that save again. */
export interface LastSave {
  screen: string;
  path: string;
  count: number;
  /** What the screen held. */
  version: Version;
  /** What the screen opened with. Its next save is applied to this. */
  opened?: Version;
  /** The published version that this was built on. */
  published?: Version;
  /** This is set once that version has been joined with a colleague's. */
  isJoined?: boolean;
  at: number;
}

export function pathsOf({ path, files }: Pick<Change, 'path' | 'files'>): string[] {
  return [path, ...Object.keys(files)];
}

/** The pictures and PDFs among a change's files. */
export function uploadsIn(files: Change['files']): Change['files'] {
  return Object.fromEntries(Object.entries(files).filter(([path]) => !isMarkdown(path)));
}

/** An open screen names the version that it started from, so that must outlive a weekend. */
const UNUSED_VERSIONS_KEPT = 7 * DAY;
export const SET_ASIDE_DAYS = 30;
/** A laptop may stay shut for a term, with a save that it believes was never sent. */
const LAST_SAVES_KEPT = 180 * DAY;

export class Changes {
  readonly setAside: JsonFolder<SetAside>;
  readonly lastSaves: JsonFolder<LastSave>;
  private readonly records: JsonFolder<Change>;
  private readonly versions: string;

  constructor(folder: string) {
    this.records = new JsonFolder(join(folder, 'changes'));
    this.setAside = new JsonFolder(join(folder, 'set-aside'));
    this.lastSaves = new JsonFolder(join(folder, 'last-saves'));
    this.versions = join(folder, 'versions');
    mkdirSync(this.versions, { recursive: true, mode: 0o700 });
  }

  /** Newest first. */
  all(): Change[] {
    return this.records.all().sort((a, b) => b.at - a.at);
  }

  get(path: string): Change | undefined {
    return this.records.get(path);
  }

  /** A change that would alter nothing is dropped. */
  put(change: Change): void {
    const edits = Object.entries(change.files).filter(([, { base, next }]) => base !== next);
    if (edits.length === 0 && !change.rival) return this.discard(change.path);
    const files = Object.fromEntries(edits);
    this.records.put(change.path, { ...change, files });
  }

  discard(path: string): void {
    this.records.delete(path);
  }

  /** Keeps work that is leaving a change, and notes that its other authors must be told. */
  putAside(work: Pick<Change, 'path' | 'title' | 'files' | 'authors'>, by: Author): void {
    const { path, title, files, authors } = work;
    // A deletion has no words to keep.
    if (!Object.values(files).some(({ base, next }) => next && next !== base)) return;
    const id = randomUUID();
    const toTell = authors.map(({ email }) => email).filter((email) => email !== by.email);
    const who = { name: by.name, email: by.email };
    this.setAside.put(id, { id, path, title, files, authors, by: who, toTell, at: Date.now() });
  }

  markTold(work: SetAside, { email }: Author): void {
    this.setAside.put(work.id, { ...work, toTell: work.toTell.filter((each) => each !== email) });
  }

  /** Keeps the bytes of one version of a file, and names them. */
  keep(bytes: Buffer): string;
  keep(bytes: Buffer | undefined): Version;
  keep(bytes: Buffer | undefined): Version {
    const version = versionOf(bytes);
    if (!version) return version;
    const file = this.fileOf(version);
    const now = new Date();
    // The file's modified time records when this version was last needed.
    if (existsSync(file)) utimesSync(file, now, now);
    else writeWhole(file, bytes!);
    return version;
  }

  /** Gives undefined for no file, or for a version that was never kept or is long forgotten. */
  bytes(version: Version): Buffer | undefined {
    const isKept = version && /^[\da-f]{64}$/.test(version) && existsSync(this.fileOf(version));
    return isKept ? readFileSync(this.fileOf(version)) : undefined;
  }

  fileOf(version: string): string {
    return join(this.versions, version);
  }

  /** Whether any of this work names a picture or a PDF. It goes by the words, so it holds for a file with a mistake. */
  isNamedIn(work: Change[], upload: string): boolean {
    return work
      .flatMap(({ path, files, rival }) => [files[path]?.next ?? null, rival?.next ?? null])
      .some((version) => this.bytes(version)?.includes(posix.basename(upload)));
  }

  /** Every version that a change, or work that is set aside, still needs. */
  versionsInUse(): Set<string> {
    const changes: Change[] = [...this.all(), ...this.setAside.all()];
    const edits = changes.flatMap(({ files, rival }) => [...Object.values(files), rival]);
    return new Set(edits.flatMap((edit) => [edit?.base ?? [], edit?.next ?? []].flat()));
  }

  forgetUnused(now = Date.now()): void {
    for (const { id, at } of this.setAside.all()) {
      if (at < now - SET_ASIDE_DAYS * DAY) this.setAside.delete(id);
    }
    for (const { screen, at } of this.lastSaves.all()) {
      if (at < now - LAST_SAVES_KEPT) this.lastSaves.delete(screen);
    }
    // A late save can be joined with newer work only while the versions that it began from are kept.
    const named = this.lastSaves.all().flatMap(({ version, opened }) => [version, opened]);
    const used = new Set([...this.versionsInUse(), ...named]);
    for (const version of readdirSync(this.versions).filter((name) => !used.has(name))) {
      const file = this.fileOf(version);
      if (statSync(file).mtimeMs < now - UNUSED_VERSIONS_KEPT) rmSync(file);
    }
  }
}
