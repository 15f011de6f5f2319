import { lstat, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SiteManifest } from '@/lib/model/manifest';
import { CommandError, errorCode, plural, type Log } from '../support/reporting';
import { readSnapshot, type SiteFile, type Snapshot } from './snapshot';

/** What the receiver needs to know about the site, be it built or a live preview. */
export interface SiteSource {
  manifest: () => Promise<SiteManifest>;
  page: (href: string) => Promise<string>;
  /** What is wrong with the build in its folder, if anything. */
  fault?: string;
}

const POLL_MS = 250;
const QUIET_MS = 1000;
/** While the folder is not whole, each look reads the times of all its files. */
const FAULT_POLL_MS = 2000;

/** The newest complete build in a folder. The old one is served until the new one is fully read. */
export class LiveSite implements SiteSource {
  /** A page opened before a new build asks for its own scripts later, when it loads React. */
  private retired = new Map<string, SiteFile>();
  private timer?: NodeJS.Timeout;
  /** The folder as it was when last found wanting, so that it is read again only if it changes. */
  private refused?: string;
  fault?: string;
  onNewBuild?: () => void;

  private constructor(
    readonly dir: string,
    private readonly log: Log,
    private build: string | undefined,
    public snapshot: Snapshot,
  ) {}

  static async open(dir: string, log: Log): Promise<LiveSite> {
    for (;;) {
      const build = await buildStamp(dir);
      const snapshot = await readSnapshot(dir).catch((error: Error) => error);
      if (build !== (await buildStamp(dir))) continue;
      if ('message' in snapshot || snapshot.missing.includes('/index.html')) {
        const cause = build ? ` ${faultIn(snapshot)}` : '';
        throw new CommandError(
          `There is no built site in ${dir}.${cause} Run "npm run build" first.`,
        );
      }
      // With nothing better to serve, most of a site is worth more than none.
      const site = new LiveSite(dir, log, build, snapshot);
      site.fault = faultIn(snapshot);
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

  /** Serves a build that is known to have been renamed into place whole, with no wait for quiet. */
  async adopt(): Promise<boolean> {
    for (;;) {
      const build = await buildStamp(this.dir);
      if (build === this.build && !this.fault) return true;
      const next = await readSnapshot(this.dir).catch((error: Error) => error);
      if (build === (await buildStamp(this.dir))) return this.take(build, next);
    }
  }

  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Polled, because a file watcher follows the old folder when it is renamed. */
  private poll(): void {
    this.timer = setTimeout(
      async () => {
        await this.refresh();
        if (this.timer) this.poll();
      },
      this.fault ? FAULT_POLL_MS : POLL_MS,
    ).unref();
  }

  private async refresh(): Promise<void> {
    const build = await buildStamp(this.dir);
    if (build === this.build && !this.fault) return;
    const state = await settledState(this.dir);
    if (state === undefined || state === this.refused) return;
    const next = await readSnapshot(this.dir).catch((error: Error) => error);
    // Between the two renames of a swap there is no folder, but only for a moment.
    if (!build) await sleep(QUIET_MS, undefined, { ref: false });
    // Changed while it was being read, so this may be a mixture of two builds.
    if (build !== (await buildStamp(this.dir)) || state !== (await settledState(this.dir))) return;
    this.refused = this.take(build, next) ? undefined : state;
  }

  private take(build: string | undefined, next: Snapshot | Error): boolean {
    const fault = faultIn(next);
    const isServed = build === this.build && !this.fault;
    this.fault = fault && `${fault} Still serving the one before.`;
    if (fault || 'message' in next) return false;
    if (isServed) return true;
    this.build = build;
    const dropped = [...this.snapshot.files].filter(([path]) => !next.files.has(path));
    this.retired = new Map(dropped.filter(([, file]) => file.hashed && file.plain));
    this.snapshot = next;
    this.log('Now serving the new build.');
    this.onNewBuild?.();
    return true;
  }
}

/** Differs for each build. Undefined while there is none, as between the two renames of a swap. */
async function buildStamp(dir: string): Promise<string | undefined> {
  const stats = await stat(join(dir, 'site.json')).catch(() => undefined);
  return stats && `${stats.ino} ${stats.ctimeMs}`;
}

/**
 * Differs whenever a file does. Undefined while files are being written: a build is renamed into
 * place whole, but `npm install` and `cp` write one file at a time.
 */
async function settledState(dir: string): Promise<string | undefined> {
  const since = Date.now() - QUIET_MS;
  const names = await readdir(dir, { recursive: true }).catch(() => []);
  const times = await Promise.all(
    names.map((name) => lstat(join(dir, name)).then(({ ctimeMs }) => ctimeMs, Date.now)),
  );
  const isFresh = (time: number): boolean => time > since && time < Date.now() + QUIET_MS;
  return times.some(isFresh) ? undefined : times.join();
}

function faultIn(read: Snapshot | Error): string | undefined {
  if ('message' in read)
    return `Its site.json or another file cannot be read (${errorCode(read)}).`;
  const { missing } = read;
  if (missing.length === 0) return undefined;
  return `It lacks ${plural(missing.length, 'file')}, such as ${missing[0]}.`;
}
