/** The content folder, the work waiting to go into it, and its history. */
import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Settings } from '../settings';
import type { LiveSite } from '../site/live-site';
import { writeWhole } from '../support/files';
import type { Log } from '../support/reporting';
import { DAY, MINUTE } from '../support/time';
import { Changes, type Author } from './changes/changes';
import { ContentFolder } from './files/content-folder';
import { blobId, differences, digestOf, survey } from './files/survey';
import { History, REPOSITORY, type FileChange } from './history/history';
import { BUILD_LOCK } from './publishing/build-lock';
import { canBuild, PROJECT } from './publishing/nightly-build';
import { websiteFolder, type Order } from './publishing/order';
import { readBuiltFrom } from './publishing/out-folder';
import { Publisher } from './publishing/publisher';
import { WorkerClient } from './worker/client';

export type Places = Omit<Order, 'job' | 'files'>;

export function placesFor(settings: Settings, outDir: string): Places {
  return {
    content: resolve(settings.contentDir),
    out: resolve(outDir),
    website: websiteFolder(settings.dataDir),
    lock: settings.builder?.lock ?? join(PROJECT, BUILD_LOCK),
    publishCommand: settings.publishCommand,
  };
}

/** Undefined in a packed release. Trouble with the editor's files must not stop forms being taken. */
export function openEditor(settings: Settings, site: LiveSite, log: Log): Editor | undefined {
  try {
    return canBuild() ? new Editor(settings, site, log) : undefined;
  } catch (error) {
    log(`The website cannot be edited until this is mended and the server restarted. ${error}`);
    return undefined;
  }
}

export class Editor {
  readonly folder: ContentFolder;
  readonly changes: Changes;
  readonly worker: WorkerClient;
  readonly history: History;
  readonly publisher: Publisher;
  private readonly out: string;
  private timers: NodeJS.Timeout[] = [];
  /** Logged once, and not each minute. */
  private trouble?: string;

  constructor(
    settings: Settings,
    private readonly site: LiveSite,
    private readonly log: Log,
  ) {
    const places = placesFor(settings, site.dir);
    this.out = places.out;
    this.folder = new ContentFolder(places.content);
    this.changes = new Changes(places.website);
    this.worker = new WorkerClient(places.content, log);
    this.history = new History(join(places.website, REPOSITORY), this.folder);
    const { changes, history } = this;
    const script = settings.builder?.script ?? 'server/editor/publishing/builder/publish.ts';
    const waitingByHand = (): Promise<string[]> => this.waitingByHand();
    this.publisher = new Publisher({ places, script, changes, history, site, waitingByHand, log });
  }

  /** The paths changed, added or deleted on the disk that are not live yet. */
  async waitingByHand(): Promise<string[]> {
    return (await this.changesByHand()).map(({ path }) => path);
  }

  /** From what is live, which the history can read, to what the folder holds. */
  async changesByHand(): Promise<FileChange[]> {
    const now = await survey(this.folder);
    const builtFrom = await readBuiltFrom(this.out);
    if (digestOf(now) === builtFrom) return [];
    const live = (await this.history.behind(builtFrom).catch(() => undefined)) ?? now;
    return differences(live, now).map((path) => ({
      path,
      before: live.get(path),
      after: now.get(path),
    }));
  }

  /** Records any change by hand now, unless that would mean waiting for a job, which does so itself. */
  async catchUp(): Promise<void> {
    if (!this.publisher.isBusy) await this.publisher.between();
  }

  /**
   * Puts one file back as it is on the website, which needs no build. False if it has changed again.
   * The history has the discarded version first.
   */
  async discardByHand({ path, before, after }: FileChange, author: Author): Promise<boolean> {
    let isDone = false;
    await this.publisher.between(async () => {
      const live = await this.history.bytes(before);
      const current = this.folder.read(path);
      if ((current && blobId(current)) !== after) return;
      const file = this.folder.locate(path);
      if (live) {
        mkdirSync(dirname(file), { recursive: true });
        writeWhole(file, live);
      } else rmSync(join(this.folder.root, path));
      isDone = true;
      const entry = { title: `Discard the change by hand to ${path}`, author, at: Date.now() };
      await this.history.record(entry, new Map([[path, live && file]]));
    });
    return isDone;
  }

  /** Begins the work that needs no editor. Resolves after the first round of it. */
  async start(): Promise<void> {
    const record = (): void => void (this.publisher.isBusy || this.keepUp());
    const daily = (): Promise<void> =>
      this.keepUp(async () => {
        this.changes.forgetUnused();
        await this.history.pack();
      });
    this.timers = [setInterval(record, MINUTE).unref(), setInterval(daily, DAY).unref()];
    // A build from the command line makes changes by hand live, so the history must hold them.
    this.site.onNewBuild = record;
    await daily();
  }

  async close(): Promise<void> {
    this.timers.forEach(clearInterval);
    this.worker.close();
    await this.publisher.close();
  }

  private async keepUp(work?: () => Promise<void>): Promise<void> {
    await this.publisher.between(work).then(
      () => (this.trouble = undefined),
      ({ message }: Error) => {
        if (message !== this.trouble)
          this.log(`The website’s history is not being kept. ${message}`);
        this.trouble = message;
      },
    );
  }
}
