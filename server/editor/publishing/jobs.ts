/** Stores the recent jobs, so that a restart can say what became of each. */
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Role } from '@/lib/model/staff';
import { writeWhole } from '@/server/support/files';
import type { Author, Change, Edit } from '../changes/changes';
import { isOver, type Job } from '../model/publishing';
import { PublishError } from './failure';
import { receiptFile } from './paths';

export interface JobRecord {
  job: Job;
  author: Author;
  /** The role of whoever pressed Publish. Jobs from earlier releases have none. */
  role?: Role;
  /** `isKept` is false for a change that was never among the unpublished changes, such as a restore. */
  changes: (Pick<Change, 'path' | 'title' | 'files'> & { isKept: boolean })[];
  /** This is true once nothing is left to do for the job, even in the history. */
  isSettled?: boolean;
}

/** An earlier release stored a job's mistakes in a text editor's words, and with no field. */
type StoredRecord = JobRecord & {
  job: { problems?: { file: string; line: number; message: string }[] };
};

const MOST_KEPT = 50;

function readRecord(file: string): JobRecord {
  const record = JSON.parse(readFileSync(file, 'utf8')) as StoredRecord;
  record.job.mistakes ??= record.job.problems?.map(({ file: path, line, message }) => ({
    path,
    title: `${path}, line ${line}`,
    line,
    message,
  }));
  return record;
}

/** Two changes to one file cannot both be published, unless they agree. */
export function filesOf({ changes }: JobRecord): Record<string, Edit> {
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

function versionsOf({ changes }: JobRecord): unknown {
  return changes.map(({ files }) => Object.entries(files).map(([path, { next }]) => [path, next]));
}

export class Jobs {
  /** The oldest is first. */
  readonly all: JobRecord[];
  private readonly folder: string;

  constructor(private readonly website: string) {
    this.folder = join(website, 'jobs');
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    this.all = readdirSync(this.folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => readRecord(join(this.folder, name)))
      .sort((a, b) => a.job.startedAt - b.job.startedAt);
  }

  save(record: JobRecord): void {
    writeWhole(this.fileOf(record), JSON.stringify(record));
  }

  /** Gives the last unfinished job for the same files, if it would do the very same. */
  duplicateOf(record: JobRecord): Job | undefined {
    const { paths, isCopyOnly } = record.job;
    const last = this.all.findLast(
      ({ job, role }) =>
        !isOver(job) &&
        role === record.role &&
        job.isCopyOnly === isCopyOnly &&
        isDeepStrictEqual(job.paths, paths),
    );
    return last && isDeepStrictEqual(versionsOf(last), versionsOf(record)) ? last.job : undefined;
  }

  /** A later copy takes the whole site to its host, and so makes the earlier jobs live. */
  markCopied(copiedAt: number): JobRecord[] {
    const caughtUp = this.all.filter(({ job }) => job.notCopied && job.liveAt! <= copiedAt);
    for (const { job } of caughtUp)
      Object.assign(job, { notCopied: false, liveAt: copiedAt, detail: undefined });
    return caughtUp;
  }

  forgetOld(): void {
    while (this.all.length > MOST_KEPT && this.all[0]!.isSettled) {
      const record = this.all.shift()!;
      rmSync(this.fileOf(record), { force: true });
      rmSync(receiptFile(this.website, record.job.id), { force: true });
    }
  }

  private fileOf({ job }: JobRecord): string {
    return join(this.folder, `${job.id}.json`);
  }
}
