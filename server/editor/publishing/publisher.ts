/** Queues a job for each press of Publish, runs the builder for it, and records it in the history. */
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Role } from '@/lib/model/staff';
import type { LiveSite } from '@/server/site/live-site';
import { Queue } from '@/server/support/queue';
import type { Log } from '@/server/support/reporting';
import type { Subprocess } from '@/server/support/subprocess';
import type { Author, Change, Changes, Edit } from '../changes/changes';
import type { History, Sources } from '../history/history';
import { isOver, type Failure, type Job } from '../model/publishing';
import {
  startBuilder,
  type BuilderConfig,
  type BuilderMessage,
  type PublishRequest,
} from './builder-process';
import { blameChangesByHand, PublishError, toFailure } from './failure';
import { Jobs, type JobRecord } from './jobs';
import { receiptFile } from './paths';
import { rebaseChanges, restoreRevertedEdits } from './rebase-changes';
import { recover } from './recover';

interface Options {
  config: BuilderConfig;
  changes: Changes;
  history: History;
  site: LiveSite;
  waitingByHand: () => Promise<string[]>;
  assertEditorMayPublish: (files: Record<string, Edit>) => Promise<void>;
  log: Log;
}

interface BuildResult {
  failure?: Failure;
  /** This is set once out/ is new, and resolves to whether the server could read it. */
  isServed?: Promise<boolean>;
  isCopied: boolean;
  /** The end of the builder's stderr. */
  errors: string;
}

const UNREADABLE =
  'The change is saved, but the server cannot read the new pages. ' +
  'Tell whoever looks after the website.';
const STOPPED: Failure = { cause: 'The server stopped before this was published. Try again.' };

/** Two changes to one file cannot both be published, unless they agree. */
function filesOf({ changes }: JobRecord): Record<string, Edit> {
  const files: Record<string, Edit> = {};
  for (const [path, edit] of changes.flatMap((change) => Object.entries(change.files))) {
    if (path in files && files[path]!.next !== edit.next) {
      const cause = 'Two of these changes alter the same file. Publish one at a time.';
      throw new PublishError({ cause, conflicts: [path] });
    }
    files[path] = edit;
  }
  return files;
}

export class Publisher {
  private readonly jobs: Jobs;
  /** All that writes to the content folder or its history goes through this queue. */
  private readonly queue = new Queue();
  private builder?: Subprocess;
  private isClosed = false;
  /** This is called when a job has gone live everywhere. */
  onLive?: () => void;

  constructor(private readonly options: Options) {
    this.jobs = new Jobs(options.config.paths.website);
    // No job outlives its server.
    for (const { job } of this.jobs.all.filter(({ job }) => !isOver(job))) {
      if (this.wentLive(job)) this.markLive(job, false);
      else Object.assign(job, { stage: 'failed', ...STOPPED });
    }
  }

  /** Returns at once. With no changes, it publishes what was changed by hand. */
  publish(changes: Change[], { name, email, role }: Author & { role: Role }): Job {
    const wanted = changes.map(({ path, title, files }) => {
      const isKept = isDeepStrictEqual(this.options.changes.get(path)?.files, files);
      return { path, title, isKept, files: structuredClone(files) };
    });
    const versionsOf = (list: JobRecord['changes']): unknown =>
      list.map(({ path, files }) => [path, Object.entries(files).map(([at, e]) => [at, e.next])]);
    const paths = changes.map(({ path }) => path);
    const duplicate = this.jobs.all.findLast(
      (other) =>
        !isOver(other.job) && other.role === role && isDeepStrictEqual(other.job.paths, paths),
    );
    if (duplicate && isDeepStrictEqual(versionsOf(duplicate.changes), versionsOf(wanted)))
      return duplicate.job;

    const job: Job = {
      id: randomUUID(),
      title: changes.map(({ title }) => title).join(', ') || 'Publish the changes made by hand',
      paths,
      stage: 'waiting',
      startedAt: Date.now(),
      warnings: [],
    };
    const record = { job, author: { name, email }, role, changes: wanted };
    this.jobs.all.push(record);
    this.trySaving(record);
    void this.queue.add(() => this.run(record));
    return job;
  }

  job(id: string): Job | undefined {
    return this.jobs.all.find(({ job }) => job.id === id)?.job;
  }

  /** Gives the latest job for the change with this `path`. */
  latestFor(path: string): Job | undefined {
    return this.recent().find(({ paths }) => paths.includes(path));
  }

  /** The newest is first. */
  recent(): Job[] {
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
    const result = await this.build(record);

    let failure: Failure | undefined;
    if (!this.wentLive(job)) failure = await this.explain(result);
    else if (!(await (result.isServed ?? this.serve(record)))) {
      failure = { cause: UNREADABLE, detail: site.fault, isSaved: true };
    }
    await this.settle(record).catch((error) => log(`The history is behind. ${error.message}`));
    if (failure) Object.assign(job, { stage: 'failed', ...failure });
    else this.markLive(job, result.isCopied);
    if (job.notCopied) job.detail = result.errors;
    else if (!failure) this.onLive?.();
    this.trySaving(record);
    this.logOutcome(job);
  }

  /** Runs the builder to its end. Only the job's receipt says whether it went live. */
  private async build(record: JobRecord): Promise<BuildResult> {
    const { script, paths, publishCommand } = this.options.config;
    const result: BuildResult = { isCopied: false, errors: '' };
    try {
      if (this.isClosed) throw new PublishError(STOPPED);
      // The builder starts first, so that it loads while the history is brought up to date.
      this.builder = startBuilder(script);
      await this.catchUp();
      if (record.role !== 'office') await this.options.assertEditorMayPublish(filesOf(record));
      await this.options.history.makeRoomFor(this.sourcesOf(record));
      this.jobs.save(record);
      const request: PublishRequest = {
        type: 'publish',
        paths,
        publishCommand,
        job: record.job.id,
        files: filesOf(record),
      };
      this.builder.onMessage<BuilderMessage>((message) => this.receive(message, record, result));
      this.builder.send(request);
      result.errors = (await this.builder.ended).errors;
      await recover(paths);
    } catch (error) {
      this.builder?.kill();
      result.failure = toFailure(error);
    }
    this.builder = undefined;
    return result;
  }

  private receive(message: BuilderMessage, record: JobRecord, result: BuildResult): void {
    const { job } = record;
    switch (message.type) {
      case 'waiting for lock':
        this.options.log(`Waiting for another build to end: ${job.title}.`);
        break;
      case 'progress':
        job.stage = message.phase;
        job.warnings = message.warnings ?? job.warnings;
        break;
      case 'failed':
        result.failure = message.failure;
        break;
      case 'swapped':
        result.isServed = this.serve(record);
        break;
      case 'copied':
        result.isCopied = true;
    }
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

  private async explain({ failure, errors }: BuildResult): Promise<Failure> {
    if (!failure && this.isClosed) return STOPPED;
    if (!failure || failure.detail) return toFailure(`${errors}\n${failure?.detail ?? ''}`.trim());
    if (!failure.problems) return failure;
    return blameChangesByHand(failure, await this.options.waitingByHand().catch(() => []));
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
    }
    record.isSettled = true;
    if (!isOver(job)) return;
    this.trySaving(record);
    this.logOutcome(job);
  }

  /** A full disk must not hide the outcome, which is in memory too. */
  private trySaving(record: JobRecord): void {
    try {
      this.jobs.save(record);
    } catch (error) {
      this.options.log(`A publishing job could not be saved. ${(error as Error).message}`);
    }
  }

  private logOutcome({ title, stage, cause, detail, notCopied }: Job): void {
    const outcome = stage === 'live' ? `Published: ${title}.` : `Not published: ${title}. ${cause}`;
    const copy = notCopied && 'PUBLISH_COMMAND did not succeed, so it may not have been copied.';
    this.options.log([outcome, copy, detail].filter(Boolean).join('\n'));
  }
}
