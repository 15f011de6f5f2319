/** What the server and the process that publishes say to one another. */
import { join, resolve } from 'node:path';
import { errorCode } from '@/server/support/reporting';
import type { Edit } from '../changes/changes';
import { OutsideContent } from '../files/content-folder';
import { GitMissing } from '../history/git';
import type { Failure, JobStage } from '../model/publishing';

/** The folders are absolute. */
export interface Order {
  job: string;
  files: Record<string, Edit>;
  content: string;
  out: string;
  /** As `websiteFolder` gives it. */
  website: string;
  lock: string;
  publishCommand?: string;
}

export type Report =
  | { stage: JobStage; warnings?: string[] }
  | { failure: Failure }
  /** The content folder and out/ are both new. */
  | { swapped: true }
  /** PUBLISH_COMMAND succeeded. */
  | { copied: true };

/** All that the editor keeps. */
export function websiteFolder(dataDir: string): string {
  return resolve(dataDir, 'website');
}

/** This file exists if, and only if, the job changed the content and the site. */
export function receiptOf(website: string, job: string): string {
  return join(website, 'jobs', `${job}.live`);
}

/** Thrown with the words that the editor should read. */
export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.cause);
  }
}

const TELL = 'whoever looks after the website.';

export function failureOf(error: unknown, otherwise = 'Publishing stopped part way.'): Failure {
  if (error instanceof Refusal) return error.failure;
  if (error instanceof GitMissing) return { cause: `${error.message} Tell ${TELL}` };
  if (error instanceof OutsideContent) return leadsOutside([error.path]);
  const detail = error instanceof Error ? error.message : String(error);
  const said = `${errorCode(error)} ${detail}`;
  if (/ENOSPC|EDQUOT|EFBIG|SIGXFSZ|No space left|quota exceeded|File too large/i.test(said)) {
    return { cause: `The server’s disk is full. Tell ${TELL}`, detail };
  }
  if (/EACCES|EPERM|EROFS|Permission denied/.test(said)) {
    return { cause: `The server may not change the website’s files. Tell ${TELL}`, detail };
  }
  return { cause: `${otherwise} Try again, and if it fails tell ${TELL}`, detail };
}

export function leadsOutside(paths: string[]): Failure {
  return {
    cause:
      `Only what is inside the content folder can be published, and this is a link that leads out ` +
      `of it, or cannot be opened: ${paths.join(', ')}. It must be replaced with a real file or ` +
      `removed. Tell ${TELL}`,
  };
}
