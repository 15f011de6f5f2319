import { lstat, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { SiteManifest } from '@/lib/forms/settings';
import { errorCode, type Log, CommandError } from '../support/reporting';
import { readSnapshot, type SiteFile, type Snapshot } from './snapshot';

/** What the receiver needs to know about the site, be it built or a live preview. */
export interface SiteSource {
  manifest: () => Promise<SiteManifest>;
  page: (href: string) => Promise<string>;
}

const POLL_MS = 250;
const QUIET_MS = 1000;

/** The newest complete build in a folder. The old one is served until the new one is fully read. */
export class LiveSite implements SiteSource {
  /** A page opened before a new build asks for its own scripts later, at the first key press. */
  private retired = new Map<string, SiteFile>();
  private timer?: NodeJS.Timeout;

  private constructor(
    private readonly dir: string,
    private readonly log: Log,
    private build: string | undefined,
    public snapshot: Snapshot,
  ) {}

  static async open(dir: string, log: Log): Promise<LiveSite> {
    for (;;) {
      const build = await buildStamp(dir);
      const snapshot = await readSnapshot(dir).catch((error: Error) => error);
      if (build !== (await buildStamp(dir))) continue;
      if ('message' in snapshot) {
        const cause = build ? ` (${snapshot.message})` : '';
        throw new CommandError(
          `There is no built site in ${dir}${cause}. Run "npm run build" first.`,
        );
      }
      const site = new LiveSite(dir, log, build, snapshot);
      site.poll();
      return site;
    }
  }

  file(path: string): SiteFile | undefined {
    return this.snapshot.files.get(path) ?? this.retired.get(path);
  }

  async manifest(): Promise<SiteManifest> {
    return this.snapshot.manifest;
  }

  async page(href: string): Promise<string> {
    const body = this.file(`${decodeURIComponent(href)}index.html`)?.plain;
    if (!body) throw new CommandError(`The built site has no page at ${href}.`);
    return body.bytes.toString();
  }

  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Polled, because a file watcher follows the old folder when it is renamed. */
  private poll(): void {
    this.timer = setTimeout(async () => {
      await this.refresh();
      if (this.timer) this.poll();
    }, POLL_MS).unref();
  }

  private async refresh(): Promise<void> {
    const build = await buildStamp(this.dir);
    if (!build || build === this.build || (await isBeingWritten(this.dir))) return;
    const next = await readSnapshot(this.dir).catch((error: Error) => error);
    // Replaced again while it was being read, so this may be a mixture of two builds.
    if (build !== (await buildStamp(this.dir)) || (await isBeingWritten(this.dir))) return;
    this.build = build;
    if ('message' in next) {
      this.log(`The new build cannot be read (${next.message}). Still serving the one before.`);
      return;
    }
    const dropped = [...this.snapshot.files].filter(([path]) => !next.files.has(path));
    this.retired = new Map(dropped.filter(([, file]) => file.hashed && file.plain));
    this.snapshot = next;
    this.log('Now serving the new build.');
  }
}

/** Differs for each build. Undefined while there is none, as between the two renames of a swap. */
async function buildStamp(dir: string): Promise<string | undefined> {
  const stats = await stat(join(dir, 'site.json')).catch(() => undefined);
  return stats && `${stats.ino} ${stats.ctimeMs}`;
}

/** A build is renamed into place whole, but `npm install` and `cp` write one file at a time. */
async function isBeingWritten(dir: string): Promise<boolean> {
  const since = Date.now() - QUIET_MS;
  try {
    const names = await readdir(dir, { recursive: true });
    const entries = await Promise.all(names.map((name) => lstat(join(dir, name))));
    return entries.some(({ ctimeMs }) => ctimeMs > since && ctimeMs < Date.now() + QUIET_MS);
  } catch (error) {
    return errorCode(error) === 'ENOENT';
  }
}
