/** What the office knows of one press of Publish. */

/** In order. A job that does not reach the last is 'failed'. */
export const JOB_STAGES = [
  'waiting',
  'checking',
  'drawing',
  'finishing',
  'going live',
  'live',
] as const;
export type JobStage = (typeof JOB_STAGES)[number] | 'failed';

export interface FileProblem {
  /** By its path inside the content folder. */
  file: string;
  line: number;
  message: string;
}

export interface Failure {
  /** In staff's words. */
  cause: string;
  /** What the check found. */
  problems?: FileProblem[];
  /** The files that are no longer as they were when the change began. */
  conflicts?: string[];
  /** Set when a change by hand is, or may be, the cause. */
  byHand?: boolean;
  /** Set when the content folder and out/ did change, but this server cannot serve them. */
  isSaved?: boolean;
  /** For whoever looks after the website. */
  detail?: string;
}

export interface Job extends Partial<Failure> {
  id: string;
  /** What is being published, as staff call it. */
  title: string;
  /** The `path` of each change. */
  paths: string[];
  stage: JobStage;
  startedAt: number;
  liveAt?: number;
  warnings: string[];
  /** Set when this server has the new pages, but PUBLISH_COMMAND did not copy them on. */
  notCopied?: boolean;
}

export function isOver({ stage }: Job): boolean {
  return stage === 'live' || stage === 'failed';
}

export const HISTORY_HREF = '/office/website/history';
export const WAITING_HREF = '/office/website/waiting';

/** The history of one file. */
export function historyHref(path: string): string {
  return `${HISTORY_HREF}?${new URLSearchParams({ file: path })}`;
}

/** A page that follows a job with no script. */
export function jobHref({ id }: Job): string {
  return `/office/website/publishing/${id}`;
}
