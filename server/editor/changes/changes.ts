/** Unpublished changes, which are kept in DATA_DIR. A "draft" is different: a file with `draft: yes`. */
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '@/server/support/files';
import { DAY } from '@/server/support/time';
import { versionOf } from '../files/content-folder';
import type { Version } from '../model/files';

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
  rival?: Edit & { author: Author; screen?: string };
  /** The open screen that saved this change last, and the number of that save. */
  typedIn?: { id: string; count: number };
}

export function pathsOf({ path, files }: Change): string[] {
  return [path, ...Object.keys(files)];
}

/** An open screen names the version that it started from, so that must outlive a weekend. */
const UNUSED_VERSIONS_KEPT = 7 * DAY;

export class Changes {
  private readonly records: string;
  private readonly versions: string;

  constructor(folder: string) {
    this.records = join(folder, 'changes');
    this.versions = join(folder, 'versions');
    for (const each of [this.records, this.versions]) {
      mkdirSync(each, { recursive: true, mode: 0o700 });
    }
  }

  /** Newest first. */
  all(): Change[] {
    return readdirSync(this.records)
      .filter((name) => name.endsWith('.json'))
      .map((name) => JSON.parse(readFileSync(join(this.records, name), 'utf8')) as Change)
      .sort((a, b) => b.at - a.at);
  }

  get(path: string): Change | undefined {
    const file = this.recordOf(path);
    return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Change) : undefined;
  }

  /** A change that would alter nothing is dropped. */
  put(change: Change): void {
    const edits = Object.entries(change.files).filter(([, { base, next }]) => base !== next);
    if (edits.length === 0 && !change.rival) return this.discard(change.path);
    const files = Object.fromEntries(edits);
    writeWhole(this.recordOf(change.path), JSON.stringify({ ...change, files }));
  }

  discard(path: string): void {
    rmSync(this.recordOf(path), { force: true });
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

  forgetUnused(now = Date.now()): void {
    const edits = this.all().flatMap(({ files, rival }) => [...Object.values(files), rival]);
    const used = new Set(edits.flatMap((edit) => [edit?.base, edit?.next]));
    for (const version of readdirSync(this.versions).filter((name) => !used.has(name))) {
      const file = this.fileOf(version);
      if (statSync(file).mtimeMs < now - UNUSED_VERSIONS_KEPT) rmSync(file);
    }
  }

  private recordOf(path: string): string {
    return join(this.records, `${versionOf(Buffer.from(path))}.json`);
  }
}
