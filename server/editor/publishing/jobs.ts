/** Stores the recent jobs, so that a restart can say what became of each. */
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Role } from '@/lib/model/staff';
import { writeWhole } from '@/server/support/files';
import type { Author, Change } from '../changes/changes';
import type { Job } from '../model/publishing';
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

const MOST_KEPT = 50;

export class Jobs {
  /** The oldest is first. */
  readonly all: JobRecord[];
  private readonly folder: string;

  constructor(private readonly website: string) {
    this.folder = join(website, 'jobs');
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    this.all = readdirSync(this.folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => JSON.parse(readFileSync(join(this.folder, name), 'utf8')) as JobRecord)
      .sort((a, b) => a.job.startedAt - b.job.startedAt);
  }

  save(record: JobRecord): void {
    writeWhole(this.fileOf(record), JSON.stringify(record));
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
