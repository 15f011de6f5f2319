/** The editor joins the content folder, the changes waiting to go into it, and its history. */
import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { nameFromPath } from '@/lib/model/content-files';
import type { Settings } from '../settings';
import type { LiveSite } from '../site/live-site';
import { writeWhole } from '../support/files';
import type { Log } from '../support/reporting';
import { DAY, MINUTE } from '../support/time';
import { Changes, type Author, type Change } from './changes/changes';
import { overlayOf } from './changes/open-file';
import { ContentFolder } from './files/content-folder';
import { blobId } from './files/survey';
import { findChangesByHand } from './history/changes-by-hand';
import { History, REPOSITORY, type FileChange } from './history/history';
import { isUpload, plainDifference, type Difference, type TwoVersions } from './model/differences';
import type { MoneyChange } from './model/money';
import { builderConfig, canBuild } from './publishing/builder-process';
import { LeftBehindAlarm } from './publishing/left-behind-alarm';
import { assertEditorMayPublish } from './publishing/office-only';
import { Publisher } from './publishing/publisher';
import { WorkerClient } from './worker/client';
import type { Overlay } from './worker/requests';

/** Gives undefined in a packed release, or if the editor's files fail, which must not stop forms. */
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
  readonly leftBehindAlarm: LeftBehindAlarm;
  private readonly out: string;
  private timers: NodeJS.Timeout[] = [];
  /** The last error is remembered, so that it is logged once and not each minute. */
  private lastError?: string;

  constructor(
    settings: Settings,
    private readonly site: LiveSite,
    private readonly log: Log,
  ) {
    const config = builderConfig(settings, site.dir);
    const { paths } = config;
    this.out = paths.out;
    this.folder = new ContentFolder(paths.content);
    this.changes = new Changes(paths.website);
    this.worker = new WorkerClient(
      { CONTENT_DIR: paths.content, LIVE_SITE_DIR: paths.out, WEBSITE_DIR: paths.website },
      log,
    );
    this.history = new History(join(paths.website, REPOSITORY), this.folder);
    this.publisher = new Publisher({
      config,
      changes: this.changes,
      history: this.history,
      site,
      assertEditorMayPublish: (files) => assertEditorMayPublish(this, files),
      afterJob: () => this.reviewAlarm(),
      log,
    });
    this.leftBehindAlarm = new LeftBehindAlarm(paths.website);
  }

  /** Gives the paths on the disk that are not live as they are, even those that cannot be opened. */
  async waitingByHand(): Promise<string[]> {
    const { changed, unusable } = await findChangesByHand(this.folder, this.history, this.out);
    return [...changed, ...unusable].map(({ path }) => path);
  }

  /** Gives the files that were changed, added or deleted on the disk, and are not live yet. */
  async changesByHand(): Promise<FileChange[]> {
    return (await findChangesByHand(this.folder, this.history, this.out)).changed;
  }

  /** For a screen to show. The screen must open even if the worker fails, and the job asks again. */
  moneyChanges(overlay: Overlay): Promise<MoneyChange[]> {
    return this.worker.ask('moneyChanges', overlay).catch(() => []);
  }

  /** Waiting and History must open even if the worker fails. They then compare the plain text. */
  async differences(files: TwoVersions[]): Promise<Difference[]> {
    if (files.length === 0) return [];
    // The worker has no use for a picture's bytes, which may be many.
    const light = files.map((file) => (isUpload(file.path) ? { path: file.path } : file));
    return this.worker.ask('differences', light).catch(() => files.map(plainDifference));
  }

  /** Every unpublished change, laid over the content. */
  get overlay(): Overlay {
    return overlayOf(this.changes, this.changes.all());
  }

  waitingForOffice(): Change[] {
    return this.changes.all().filter(({ waitsForOffice }) => waitsForOffice);
  }

  /** Records any change by hand now, unless that would mean waiting for a job, which does so itself. */
  async catchUp(): Promise<void> {
    if (!this.publisher.isBusy) await this.publisher.between(() => this.reviewAlarm());
  }

  /**
   * Puts one file back as it is on the website, which needs no build. Gives false if the file has
   * changed again. The history records the discarded version first.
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
      const entry = {
        title: `Discard the change by hand to ${nameFromPath(path)}`,
        author,
        at: Date.now(),
      };
      await this.history.record(entry, new Map([[path, live && file]]));
    });
    return isDone;
  }

  /** Starts the background work on the history, and resolves after its first round. */
  async start(): Promise<void> {
    const record = (): void => {
      if (!this.publisher.isBusy) void this.updateHistory(() => this.reviewAlarm());
    };
    const daily = (): Promise<void> =>
      this.updateHistory(async () => {
        await this.reviewAlarm();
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

  private async reviewAlarm(): Promise<void> {
    if (this.leftBehindAlarm.trouble) this.leftBehindAlarm.keepOnly(await this.waitingByHand());
  }

  private async updateHistory(work: () => Promise<void>): Promise<void> {
    await this.publisher.between(work).then(
      () => (this.lastError = undefined),
      ({ message }: Error) => {
        if (message !== this.lastError)
          this.log(`The website’s history is not being kept. ${message}`);
        this.lastError = message;
      },
    );
  }
}
