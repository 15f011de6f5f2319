/** Who changed what and when. It is a bare git repository, and only the server writes to it. */
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Queue } from '@/server/support/queue';
import { CommandError } from '@/server/support/reporting';
import type { Author } from '../changes/changes';
import type { ContentFolder } from '../files/content-folder';
import {
  differences,
  digestOf,
  isWithin,
  survey,
  unusablePaths,
  type Listing,
} from '../files/survey';
import { git } from './git';

/** `before` and `after` are missing where there was no file. `History.bytes` reads them. */
export interface FileChange {
  path: string;
  before?: string;
  after?: string;
}

export interface Entry {
  id: string;
  title: string;
  /** There is none for a change by hand. */
  who?: string;
  at: number;
  /** True for the entry that holds the website as it was when the history began. */
  isFirst: boolean;
  files: FileChange[];
}

export interface NewEntry {
  title: string;
  author: Author;
  at: number;
  /** A job is recorded once, however often this is asked for. */
  job?: string;
}

/** Where the new bytes of each path are on the disk. Undefined deletes it. */
export type Sources = Map<string, string | undefined>;

/** The repository's name, inside DATA_DIR/website. */
export const REPOSITORY = 'history.git';
const BRANCH = 'refs/heads/main';
/** This holds the content of each build that left a change by hand behind. */
const BUILDS = 'refs/heads/builds';
const NOBODY = { name: 'By hand', email: '' };
const NO_FILE = /^0+$/;

const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ').trim();

export class History {
  /** Writes go one after another. */
  private readonly queue = new Queue();
  private isTidy = false;
  private readonly listings = new Map<string, Listing>();

  constructor(
    private readonly repository: string,
    private readonly folder: ContentFolder,
  ) {}

  /** Newest first. */
  async entries({ file = '', skip = 0, most = 25 } = {}): Promise<Entry[]> {
    if (!(await this.head())) return [];
    return this.log(`--skip=${skip}`, `-${most}`, BRANCH, '--', ...(file ? [file] : []));
  }

  async entry(id: string): Promise<Entry | undefined> {
    if (!/^[\da-f]{40}$/.test(id) || !(await this.head())) return undefined;
    const kind = await git(this.repository, ['cat-file', '--batch-check'], `${id}\n`);
    return String(kind).includes(' commit ') ? (await this.log('-1', id))[0] : undefined;
  }

  /** The entries that came after one, newest first. */
  since(id: string): Promise<Entry[]> {
    return this.log(`${id}..${BRANCH}`);
  }

  /** Every version that any file has had. */
  async versions(): Promise<{ path: string; blob: string }[]> {
    const files = (await this.log(BRANCH)).flatMap((entry) => entry.files);
    return files.flatMap(({ path, after }) => (after ? { path, blob: after } : []));
  }

  /** Every file, as it was just after an entry. */
  async listing(id: string | undefined): Promise<Listing> {
    if (!id) return new Map();
    const kept = this.listings.get(id);
    if (kept) return kept;
    const rows = (await this.text('ls-tree', '-rz', id)).matchAll(/ blob (\w+)\t([^\0]+)/g);
    const listing = new Map([...rows].map(([, blob, path]) => [path!, blob!]));
    if (this.listings.size > 3) this.listings.clear();
    this.listings.set(id, listing);
    return listing;
  }

  async bytes(blob: string | undefined): Promise<Buffer | undefined> {
    return blob ? git(this.repository, ['cat-file', 'blob', blob]) : undefined;
  }

  /** As `bytes`, for many at once. */
  async allBytes(blobs: string[]): Promise<Map<string, Buffer>> {
    const all = new Map<string, Buffer>();
    if (blobs.length === 0) return all;
    const output = await git(this.repository, ['cat-file', '--batch'], `${blobs.join('\n')}\n`);
    for (let at = 0; at < output.length;) {
      const start = output.indexOf('\n', at) + 1;
      const [blob = '', , size] = output.toString('latin1', at, start).split(' ');
      if (!size) throw new CommandError(`The website’s history has lost ${blob}.`);
      all.set(blob, output.subarray(start, start + Number(size)));
      at = start + Number(size) + 1;
    }
    return all;
  }

  /**
   * The content that a site was built from. If that was never recorded, it is the last that is
   * known to have been live. Undefined before the first entry.
   */
  async behind(builtFrom: string | undefined): Promise<Listing | undefined> {
    if (!(await this.head())) return undefined;
    const digest = builtFrom?.replace(/\W/g, '');
    const exact = digest && (await this.find(`Content: ${digest}$`, '--branches'));
    if (exact) return this.listing(exact);
    const id =
      (await this.find('Job: ')) || (await this.text('rev-list', '--max-parents=0', BRANCH)).trim();
    return this.published(id);
  }

  /** As `listing`, but with the live version of each file that the entry's job left behind. */
  async published(id: string): Promise<Listing> {
    const [note] = /^Job: [\w-]+$/m.exec(await this.text('log', '-1', '--format=%b', id)) ?? [];
    const build = note && (await this.head(BUILDS)) && (await this.find(`${note}$`, BUILDS));
    return this.listing(build || id);
  }

  /** Records whatever the folder holds that the history does not. */
  recordFolder(): Promise<void> {
    return this.queueWrite(async (head) => {
      const now = await survey(this.folder);
      const changed = differences(await this.listing(head), now);
      // A file that cannot be opened has not been deleted.
      const unusable = changed.length > 0 ? unusablePaths(this.folder) : [];
      const paths = changed.filter((path) => !unusable.some((each) => isWithin(path, each)));
      if (paths.length === 0) return;
      const sources: Sources = new Map(
        paths.map((path) => [path, now.get(path) && this.folder.locate(path)]),
      );
      const title = head ? 'Changed by hand' : 'The website when its history began';
      await this.commit(head, { title, author: NOBODY, at: Date.now() }, sources);
    });
  }

  record(entry: NewEntry, sources: Sources): Promise<void> {
    return this.queueWrite(async (head) => {
      if (head && entry.job && (await this.find(`Job: ${entry.job}`))) return;
      await this.commit(head, entry, sources);
    });
  }

  /** Records the copy of the content that a site was built from. It is not among the entries. */
  recordBuild(built: ContentFolder, job?: string): Promise<void> {
    return this.queueWrite(async () => {
      const last = await this.head(BUILDS);
      const now = await survey(built);
      const paths = differences(await this.listing(last), now);
      if (paths.length === 0 && !job) return;
      const sources: Sources = new Map(
        paths.map((path) => [path, now.get(path) && built.locate(path)]),
      );
      const entry = { title: 'What was built', author: NOBODY, at: Date.now(), job };
      await this.commit(last, entry, sources, BUILDS);
    });
  }

  /** Takes in the bytes that an entry will need, so that a full disk is met before it matters. */
  makeRoomFor(sources: Sources): Promise<void> {
    return this.queueWrite(() => this.store(sources));
  }

  /** Each entry starts as a file of its own, and this packs them. */
  pack(): Promise<void> {
    return this.queueWrite(() => this.text('-c', 'gc.autoDetach=false', 'gc', '--auto', '--quiet'));
  }

  private queueWrite(write: (head: string | undefined) => Promise<unknown>): Promise<void> {
    return this.queue.add(async () => {
      await this.prepare();
      if (!this.isTidy) this.clearLeftovers();
      this.isTidy = true;
      await write(await this.head()).catch((error) => {
        this.clearLeftovers();
        throw error;
      });
    });
  }

  private async prepare(): Promise<void> {
    const { repository } = this;
    if (!existsSync(repository)) {
      const partial = `${repository}.partial`;
      rmSync(partial, { recursive: true, force: true });
      mkdirSync(partial, { mode: 0o700 });
      await git(partial, ['init', '--bare', '--template=', '--initial-branch=main']);
      renameSync(partial, repository);
    }
  }

  /** Nothing else writes here, so any lock or temporary file is what a crash or a full disk left. */
  private clearLeftovers(): void {
    for (const name of readdirSync(this.repository, { recursive: true, encoding: 'utf8' })) {
      if (/\.lock$|_crash_|\/tmp_/.test(name)) rmSync(join(this.repository, name), { force: true });
    }
  }

  /** Gives the name of each path's bytes. No index, filter or list of files to ignore is asked. */
  private async store(sources: Sources): Promise<Listing> {
    const present = [...sources].filter(([, file]) => file);
    const args = ['hash-object', '-w', '--no-filters', '--stdin-paths'];
    const ids = await git(this.repository, args, present.map(([, file]) => `${file}\n`).join(''));
    const lines = String(ids).split('\n');
    return new Map(present.map(([path], index) => [path, lines[index]!]));
  }

  private async commit(
    head: string | undefined,
    entry: NewEntry,
    sources: Sources,
    branch = BRANCH,
  ): Promise<void> {
    const { title, author, at, job } = entry;
    const kept = [...(await this.listing(head))].filter(([path]) => !sources.has(path));
    const listing = new Map([...kept, ...(await this.store(sources))]);
    const notes = [`Content: ${digestOf(listing)}`, ...(job ? [`Job: ${job}`] : [])];
    const message = [oneLine(title), '', ...notes].join('\n');
    const [name, email] = [author.name, author.email].map((text) =>
      oneLine(text.replace(/[<>]/g, '')),
    );
    const commands = [
      `commit ${branch}`,
      `committer ${name} <${email}> ${Math.floor(at / 1000)} +0000`,
      `data ${Buffer.byteLength(message)}\n${message}`,
      ...(head ? [`from ${head}`] : []),
      'deleteall',
      ...[...listing].map(([path, id]) => `M 100644 ${id} "${path.replace(/["\\]/g, '\\$&')}"`),
      'done\n',
    ];
    await git(this.repository, ['fast-import', '--quiet', '--done'], commands.join('\n'));
  }

  async head(branch = BRANCH): Promise<string | undefined> {
    if (!existsSync(this.repository)) return undefined;
    return (await this.text('for-each-ref', '--format=%(objectname)', branch)).trim() || undefined;
  }

  private async find(line: string, within = BRANCH): Promise<string> {
    return (await this.text('rev-list', '-1', `--grep=^${line}`, within)).trim();
  }

  private async log(...args: string[]): Promise<Entry[]> {
    const format = '--format=%x01%H%x02%P%x02%ct%x02%cn%x02%ce%x02%s%x02';
    const flags = ['-z', '--raw', '--root', '--no-abbrev', '--no-renames', '--full-diff', format];
    const [, ...records] = (await this.text('log', ...flags, ...args)).split('\x01');
    return records.map((record) => {
      const [id = '', parent, at, name, email, title = '', raw = ''] = record.split('\x02');
      const files = [...raw.matchAll(/:\d+ \d+ (\w+) (\w+) \w\0([^\0]+)/g)].map((row) => {
        const [before, after] = [row[1]!, row[2]!].map((id) => (NO_FILE.test(id) ? undefined : id));
        return { path: row[3]!, before, after };
      });
      const who = email ? name : undefined;
      return { id, title, who, at: Number(at) * 1000, isFirst: !parent, files };
    });
  }

  private async text(...args: string[]): Promise<string> {
    return String(await git(this.repository, args));
  }
}
