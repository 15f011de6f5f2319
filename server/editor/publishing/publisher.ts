/** Queues a job for each press of Publish, runs the builder for it, and records it in the history. */
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Role } from '@/lib/model/staff';
import type { LiveSite } from '@/server/site/live-site';
import { Queue } from '@/server/support/queue';
import type { Log } from '@/server/support/reporting';
import type { Author, Change, Changes, Edit } from '../changes/changes';
import type { History, Sources } from '../history/history';
import { isOver, type Failure, type HeldChange, type Job } from '../model/publishing';
import type { BuilderConfig, CopyRequest, PublishRequest } from './builder-process';
import { copyTrouble, readCopyStatus } from './copy-status';
import { PublishError, toFailure } from './failure';
import { failureOf, JobBuilder, type BuildResult } from './job-builder';
import { outcomeOf } from './job-log';
import { filesOf, Jobs, type JobRecord } from './jobs';
import { receiptFile } from './paths';
import { rebaseChanges, restoreRevertedEdits } from './rebase-changes';
import { recover } from './recover';

interface Options {
  config: BuilderConfig;
  changes: Changes;
  history: History;
  site: LiveSite;
  assertEditorMayPublish: (files: Record<string, Edit>) => Promise<void>;
  /** This is called once a job's files are in the history, and before the job is seen to end. */
  afterJob: () => Promise<void>;
  log: Log;
}

const UNREADABLE =
  'The change is saved, but the server cannot read the new pages. ' +
  'Tell whoever looks after the website.';
const STOPPED: Failure = { cause: 'The server stopped before this was published. Try again.' };

const MOST_NAMED = 3;

function jobTitle(changes: Change[]): string {
  if (changes.length > MOST_NAMED) return `${changes.length} changes`;
  return changes.map(({ title }) => title).join(', ') || 'Publish the changes made by hand';
}

export class Publisher {
  private readonly jobs: Jobs;
  /** All that writes to the content folder or its history goes through this queue. */
  private readonly queue = new Queue();
  private builder?: JobBuilder;
  private isClosed = false;
  /** This is called when a job has built the site, and this server has the new pages. */
  onLive?: () => void;

  constructor(private readonly options: Options) {
    this.jobs = new Jobs(options.config.paths.website);
    // No job outlives its server.
    for (const { job } of this.jobs.all.filter(({ job }) => !isOver(job))) {
      if (this.wentLive(job) || job.isCopyOnly) this.markLive(job, false);
      else Object.assign(job, { stage: 'failed', ...STOPPED });
    }
  }

  /** Returns at once. With no changes, it publishes what was changed by hand. */
  publish(changes: Change[], author: Author & { role: Role }, held?: HeldChange[]): Job {
    const wanted = changes.map(({ path, title, files }) => {
      const isKept = isDeepStrictEqual(this.options.changes.get(path)?.files, files);
      return { path, title, isKept, files: structuredClone(files) };
    });
    return this.enqueue({ title: jobTitle(changes), held }, author, wanted);
  }

  /** Returns at once. The job builds nothing, and only runs PUBLISH_COMMAND. */
  copyAgain(author: Author): Job {
    return this.enqueue(
      { title: 'Copy the pages to the website’s host', isCopyOnly: true },
      author,
    );
  }

  /** The detail of the 'copy-failed' alarm. */
  copyTrouble(): string | undefined {
    const latest = this.recent().find(({ stage }) => stage === 'live');
    return copyTrouble(this.options.config, latest?.notCopied ? latest.liveAt : undefined);
  }

  /** False from the start of a copy until one has succeeded. */
  get isCopied(): boolean {
    const { paths, publishCommand } = this.options.config;
    return !publishCommand || !(readCopyStatus(paths.website).failedAt || this.copyTrouble());
  }

  job(id: string): Job | undefined {
    return this.recent().find((job) => job.id === id);
  }

  /** True if a job that has not ended will publish just this version of the change. */
  isPublishing({ path, files }: Change): boolean {
    return this.jobs.all.some(
      ({ job, changes }) =>
        !isOver(job) &&
        changes.some((each) => each.path === path && isDeepStrictEqual(each.files, files)),
    );
  }

  /** Gives the latest job for the change with this `path`. */
  latestFor(path: string): Job | undefined {
    return this.recent().find(({ paths }) => paths.includes(path));
  }

  /** The newest is first. */
  recent(): Job[] {
    // Another process may have copied the site since. With no command, this server is the host.
    const { paths, publishCommand } = this.options.config;
    const { copiedAt = 0 } = publishCommand
      ? readCopyStatus(paths.website)
      : { copiedAt: Date.now() };
    for (const record of this.jobs.markCopied(copiedAt)) this.trySaving(record);
    return this.jobs.all.map(({ job }) => job).reverse();
  }

  get isBusy(): boolean {
    return this.jobs.all.some(({ job }) => !isOver(job));
  }

  /** Runs `work` between jobs, with the history up to date. */
  between(work?: () => Promise<void>): Promise<void> {
    return this.queue.add(async () => {
      if (this.isClosed) return;
      await this.catchUp();
      await work?.();
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.builder?.kill();
    await this.queue.drained();
  }

  /** A second press, while the first has not ended, gives the same job. */
  private enqueue(
    about: Pick<Job, 'title' | 'isCopyOnly' | 'held'>,
    { name, email, role }: Author & Pick<JobRecord, 'role'>,
    changes: JobRecord['changes'] = [],
  ): Job {
    const job: Job = {
      ...about,
      id: randomUUID(),
      paths: changes.map(({ path }) => path),
      stage: 'waiting',
      startedAt: Date.now(),
      warnings: [],
    };
    const record = { job, author: { name, email }, role, changes };
    const duplicate = this.jobs.duplicateOf(record);
    if (duplicate) return duplicate;
    this.jobs.all.push(record);
    this.trySaving(record);
    void this.queue.add(() => this.run(record));
    return job;
  }

  /** A job that went live is recorded first, or its work would pass for a change by hand. */
  private async catchUp(): Promise<void> {
    await recover(this.options.config.paths);
    for (const record of this.jobs.all) {
      if (!record.isSettled && isOver(record.job)) await this.settle(record);
    }
    await this.options.history.recordFolder();
    this.jobs.forgetOld();
  }

  private async run(record: JobRecord): Promise<void> {
    const { job } = record;
    const { site, log } = this.options;
    let isServed: Promise<boolean> | undefined;
    const result = await this.build(record, () => (isServed = this.serve(record)));

    let failure: Failure | undefined;
    if (this.wentLive(job)) {
      if (await (isServed ?? this.serve(record))) this.onLive?.();
      else failure = { cause: UNREADABLE, detail: site.fault, isSaved: true };
    } else if (!job.isCopyOnly) {
      failure = !result.failure && this.isClosed ? STOPPED : failureOf(result);
    }
    await this.settle(record).catch((error) => log(`The history is behind. ${error.message}`));
    if (failure?.waitsForOffice) this.handToOffice(job.paths);
    if (failure) Object.assign(job, { stage: 'failed', ...failure });
    else this.markLive(job, result.isCopied);
    if (job.notCopied) job.detail = result.errors || result.failure?.detail;
    this.trySaving(record);
    log(outcomeOf(job));
  }

  private async build(record: JobRecord, onSwapped: () => void): Promise<BuildResult> {
    try {
      if (this.isClosed) throw new PublishError(STOPPED);
      this.builder = new JobBuilder(record.job, this.options);
      const result = await this.builder.run(await this.prepare(record), onSwapped);
      await recover(this.options.config.paths);
      return result;
    } catch (error) {
      this.builder?.kill();
      return { failure: toFailure(error), isCopied: false, errors: '' };
    } finally {
      this.builder = undefined;
    }
  }

  /** Brings the history up to date, and gives what to ask of the builder. */
  private async prepare(record: JobRecord): Promise<PublishRequest | CopyRequest> {
    const { paths, publishCommand } = this.options.config;
    if (record.job.isCopyOnly) return { type: 'copy', paths, publishCommand };
    await this.catchUp();
    if (record.role !== 'office') await this.options.assertEditorMayPublish(filesOf(record));
    await this.options.history.makeRoomFor(this.sourcesOf(record));
    this.jobs.save(record);
    return { type: 'publish', paths, publishCommand, job: record.job.id, files: filesOf(record) };
  }

  /** The unpublished changes are rebased at once, since an open screen compares it with the folder. */
  private serve(record: JobRecord): Promise<boolean> {
    try {
      restoreRevertedEdits(this.options.changes, record);
      this.rebaseOn(record);
    } catch {
      // `settle` tries again, and reports it.
    }
    return this.options.site.adopt();
  }

  /** Puts these changes on the office's To do, until they are published or discarded. */
  handToOffice(paths: string[]): void {
    const { changes, log } = this.options;
    try {
      for (const change of paths.flatMap((path) => changes.get(path) ?? []))
        changes.put({ ...change, waitsForOffice: true });
    } catch (error) {
      log(`A change could not be put on the office's To do. ${(error as Error).message}`);
    }
  }

  private sourcesOf(record: JobRecord): Sources {
    const { changes } = this.options;
    const edits = Object.entries(filesOf(record)).filter(([, { base, next }]) => base !== next);
    return new Map(
      edits.map(([path, { next }]) => [path, next ? changes.fileOf(next) : undefined]),
    );
  }

  private wentLive({ id }: Job): boolean {
    return existsSync(receiptFile(this.options.config.paths.website, id));
  }

  private markLive(job: Job, isCopied: boolean): void {
    const notCopied = Boolean(this.options.config.publishCommand) && !isCopied;
    Object.assign(job, { stage: 'live', liveAt: Date.now(), notCopied });
    delete job.cause;
    delete job.detail;
  }

  private rebaseOn(record: JobRecord): void {
    const queued = this.jobs.all.filter((other) => other !== record && !isOver(other.job));
    rebaseChanges(this.options.changes, record, queued);
  }

  /** Does what is left after a job, and is safe to repeat. */
  private async settle(record: JobRecord): Promise<void> {
    const { history } = this.options;
    const { job, author } = record;
    await recover(this.options.config.paths);
    if (this.wentLive(job)) {
      // The last renames were made only at a later try.
      if (job.stage === 'failed' && !job.isSaved) this.markLive(job, false);
      this.rebaseOn(record);
      const at = job.liveAt ?? Date.now();
      await history.record({ title: job.title, author, at, job: job.id }, this.sourcesOf(record));
      await this.options.afterJob();
    }
    record.isSettled = true;
    if (!isOver(job)) return;
    this.trySaving(record);
    this.options.log(outcomeOf(job));
  }

  /** A full disk must not hide the outcome, which is in memory too. */
  private trySaving(record: JobRecord): void {
    try {
      this.jobs.save(record);
    } catch (error) {
      this.options.log(`A publishing job could not be saved. ${(error as Error).message}`);
    }
  }
}
