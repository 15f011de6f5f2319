/** Takes each press of Publish in turn, and sees it through to the history. */
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { LiveSite } from '@/server/site/live-site';
import type { Log } from '@/server/support/reporting';
import type { Author, Change, Changes, Edit } from '../changes/changes';
import type { History, Sources } from '../history/history';
import { isOver, type Failure, type Job } from '../model/publishing';
import { Child } from './child';
import { Jobs, type JobRecord } from './jobs';
import { failureOf, receiptOf, Refusal, type Order } from './order';
import { recover } from './recover';

interface Options {
  places: Omit<Order, 'job' | 'files'>;
  script: string;
  changes: Changes;
  history: History;
  site: LiveSite;
  waitingByHand: () => Promise<string[]>;
  log: Log;
}

const STOPPED: Failure = { cause: 'The server stopped before this was published. Try again.' };

/** The same edits, as changes to what `published` has left in the folder. */
function onTopOf(published: Record<string, Edit>, files: Record<string, Edit>): typeof files {
  const entries = Object.entries(files).map(([path, edit]) => {
    const done = published[path];
    return [path, done?.base === edit.base ? { ...edit, base: done.next } : edit];
  });
  return Object.fromEntries(entries);
}

/** Two changes to one file cannot both be published, unless they agree. */
function filesOf({ changes }: JobRecord): Record<string, Edit> {
  const files: Record<string, Edit> = {};
  for (const [path, edit] of changes.flatMap((change) => Object.entries(change.files))) {
    if (path in files && files[path]!.next !== edit.next) {
      const cause = 'Two of these changes alter the same file. Publish one at a time.';
      throw new Refusal({ cause, conflicts: [path] });
    }
    files[path] = edit;
  }
  return files;
}

export class Publisher {
  private readonly jobs: Jobs;
  /** All that writes to the content folder or its history goes one after another. */
  private last: Promise<unknown> = Promise.resolve();
  private child?: Child;
  private isClosed = false;
  /** Called when a job has gone live everywhere. */
  onLive?: () => void;

  constructor(private readonly options: Options) {
    this.jobs = new Jobs(options.places.website);
    // No job outlives its server.
    for (const { job } of this.jobs.all.filter(({ job }) => !isOver(job))) {
      if (this.wentLive(job)) this.becomeLive(job, false);
      else Object.assign(job, { stage: 'failed', ...STOPPED });
    }
  }

  /** Returns at once. With no changes, it publishes what was changed by hand. */
  publish(changes: Change[], author: Author): Job {
    const wanted = changes.map(({ path, title, files }) => {
      const isKept = isDeepStrictEqual(this.options.changes.get(path)?.files, files);
      return { path, title, isKept, files: structuredClone(files) };
    });
    const nextOf = (list: JobRecord['changes']): unknown =>
      list.map(({ path, files }) => [path, Object.entries(files).map(([at, e]) => [at, e.next])]);
    const paths = changes.map(({ path }) => path);
    const twin = this.jobs.all.findLast(
      ({ job }) => !isOver(job) && isDeepStrictEqual(job.paths, paths),
    );
    if (twin && isDeepStrictEqual(nextOf(twin.changes), nextOf(wanted))) return twin.job;

    const job: Job = {
      id: randomUUID(),
      title: changes.map(({ title }) => title).join(', ') || 'Publish the changes made by hand',
      paths,
      stage: 'waiting',
      startedAt: Date.now(),
      warnings: [],
    };
    const record = { job, author: { name: author.name, email: author.email }, changes: wanted };
    this.jobs.all.push(record);
    this.trySaving(record);
    void this.inTurn(() => this.run(record));
    return job;
  }

  job(id: string): Job | undefined {
    return this.jobs.all.find(({ job }) => job.id === id)?.job;
  }

  /** By the `path` of a change. */
  latestFor(path: string): Job | undefined {
    return this.recent().find(({ paths }) => paths.includes(path));
  }

  /** Newest first. */
  recent(): Job[] {
    return this.jobs.all.map(({ job }) => job).reverse();
  }

  get isBusy(): boolean {
    return this.jobs.all.some(({ job }) => !isOver(job));
  }

  /** Runs `work` between jobs, with the history up to date. */
  between(work?: () => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      if (this.isClosed) return;
      await this.catchUp();
      await work?.();
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.child?.kill();
    await this.last;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.last.then(work);
    this.last = turn.catch(() => {});
    return turn;
  }

  /** A job that went live is recorded first, or its work would pass for a change by hand. */
  private async catchUp(): Promise<void> {
    await recover(this.options.places);
    for (const record of this.jobs.all) {
      if (!record.isSettled && isOver(record.job)) await this.settle(record);
    }
    await this.options.history.recordFolder();
    this.jobs.forgetOld();
  }

  private async run(record: JobRecord): Promise<void> {
    const { job } = record;
    const { places, site, log } = this.options;
    let failure: Failure | undefined;
    let isCopied = false;
    let served: Promise<boolean> | undefined;
    let errors = '';
    try {
      if (this.isClosed) throw new Refusal(STOPPED);
      const child = (this.child = new Child(this.options.script));
      await this.catchUp();
      await this.options.history.makeRoomFor(this.sourcesOf(record));
      this.jobs.save(record);
      child.give({ ...places, job: job.id, files: filesOf(record) }, (report) => {
        if ('failure' in report) failure = report.failure;
        else if ('copied' in report) isCopied = true;
        else if ('swapped' in report) served = this.serve(record);
        else Object.assign(job, report);
      });
      errors = await child.ended;
      await recover(places);
    } catch (error) {
      this.child?.kill();
      failure = failureOf(error);
    }
    this.child = undefined;

    if (!this.wentLive(job)) failure = await this.explain(failure, errors);
    else if (await (served ?? this.serve(record))) failure = undefined;
    else {
      const cause = 'The change is saved, but the server cannot read the new pages.';
      failure = {
        cause: `${cause} Tell whoever looks after the website.`,
        detail: site.fault,
        isSaved: true,
      };
    }
    await this.settle(record).catch((error) => log(`The history is behind. ${error.message}`));
    if (failure) Object.assign(job, { stage: 'failed', ...failure });
    else this.becomeLive(job, isCopied);
    if (job.notCopied) job.detail = errors;
    else if (!failure) this.onLive?.();
    this.trySaving(record);
    this.tell(job);
  }

  /** The unpublished change moves on at once, since an open screen compares it with the folder. */
  private serve(record: JobRecord): Promise<boolean> {
    try {
      this.keepWhatWasTypedBack(record);
      this.moveChangesOn(record);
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
    return existsSync(receiptOf(this.options.places.website, id));
  }

  private becomeLive(job: Job, isCopied: boolean): void {
    const notCopied = Boolean(this.options.places.publishCommand) && !isCopied;
    Object.assign(job, { stage: 'live', liveAt: Date.now(), notCopied });
    delete job.cause;
    delete job.detail;
  }

  private async explain(failure: Failure | undefined, errors: string): Promise<Failure> {
    if (!failure && this.isClosed) return STOPPED;
    if (!failure || failure.detail) return failureOf(`${errors}\n${failure?.detail ?? ''}`.trim());
    if (!failure.problems) return failure;
    const byHand = await this.options.waitingByHand().catch(() => []);
    const faulty = byHand.filter((path) => failure.problems!.some(({ file }) => file === path));
    const names = (paths: string[]): string =>
      paths.slice(0, 5).join(', ') + (paths.length > 5 ? ' and others' : '');
    if (faulty.length > 0) {
      const cause = `There is a mistake in ${names(faulty)}, which someone changed by hand.`;
      return {
        ...failure,
        byHand: true,
        cause: `${cause} Nothing can be published until it is put right or discarded.`,
      };
    }
    if (byHand.length === 0) return failure;
    const cause = `${failure.cause} The cause may be a change by hand, to ${names(byHand)}.`;
    return { ...failure, byHand: true, cause };
  }

  /** Typing the old words again dropped the edit, as it then changed nothing. Now it does. */
  private keepWhatWasTypedBack({ changes: published, author }: JobRecord): void {
    const { changes } = this.options;
    for (const { path, title, isKept, files } of published) {
      const [done, kept] = [files[path], changes.get(path)];
      if (!isKept || !done?.base || !done.next || kept?.files[path]) continue;
      const back = { ...kept?.files, [path]: { base: done.next, next: done.base } };
      changes.put({ path, title, authors: [author], at: Date.now(), ...kept, files: back });
    }
  }

  /** What was typed since the press stays, as a change to what was published. */
  private moveChangesOn(record: JobRecord): void {
    const { changes } = this.options;
    const later = this.jobs.all.filter((other) => other !== record && !isOver(other.job));
    for (const { path, files } of record.changes) {
      for (const queued of later.flatMap((other) => other.changes)) {
        if (queued.path === path) queued.files = onTopOf(files, queued.files);
      }
      const kept = changes.get(path);
      if (kept) changes.put({ ...kept, files: onTopOf(files, kept.files) });
    }
  }

  private async settle(record: JobRecord): Promise<void> {
    const { history } = this.options;
    const { job, author } = record;
    await recover(this.options.places);
    if (this.wentLive(job)) {
      // The last renames were made only at a later try.
      if (job.stage === 'failed' && !job.isSaved) this.becomeLive(job, false);
      this.moveChangesOn(record);
      const at = job.liveAt ?? Date.now();
      await history.record({ title: job.title, author, at, job: job.id }, this.sourcesOf(record));
    }
    record.isSettled = true;
    if (!isOver(job)) return;
    this.trySaving(record);
    this.tell(job);
  }

  /** A full disk must not hide the outcome, which is in memory too. */
  private trySaving(record: JobRecord): void {
    try {
      this.jobs.save(record);
    } catch (error) {
      this.options.log(`A note of publishing could not be kept. ${(error as Error).message}`);
    }
  }

  private tell({ title, stage, cause, detail, notCopied }: Job): void {
    const outcome = stage === 'live' ? `Published: ${title}.` : `Not published: ${title}. ${cause}`;
    const copy = notCopied && 'PUBLISH_COMMAND did not succeed, so it may not have been copied.';
    this.options.log([outcome, copy, detail].filter(Boolean).join('\n'));
  }
}
