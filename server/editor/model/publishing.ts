/** What the office knows of one press of Publish. */
import { HISTORY_HREF, WAITING_HREF } from '@/server/office/shell/hrefs';
import type { LeftBehind, Mark } from './checks';

/**
 * A job goes through these in order, or ends as 'failed'. They are stored, so 'drawing' keeps its
 * name, though it means rendering the pages.
 */
export const JOB_PHASES = [
  'waiting',
  'checking',
  'drawing',
  'finishing',
  'going live',
  'live',
] as const;
export type JobPhase = (typeof JOB_PHASES)[number] | 'failed';

export interface Failure {
  /** The cause, in words for staff. */
  cause: string;
  /** What the check found. */
  mistakes?: Mark[];
  /** The files that are no longer as they were when the change began. */
  conflicts?: string[];
  /** This is set when a change by hand is the cause. */
  byHand?: boolean;
  /** This is set when an editor tried to publish what only the office role may. */
  waitsForOffice?: boolean;
  /** This is set when the content folder and out/ did change, but this server cannot serve them. */
  isSaved?: boolean;
  /** The technical cause, for whoever looks after the website. */
  detail?: string;
}

export interface Job extends Partial<Failure> {
  id: string;
  /** What is being published, as staff call it. */
  title: string;
  /** The `path` of each change. */
  paths: string[];
  /** The job's phase. Jobs are stored with this key. */
  stage: JobPhase;
  startedAt: number;
  liveAt?: number;
  warnings: string[];
  /** This is set when this server has the new pages, but PUBLISH_COMMAND did not copy them on. */
  notCopied?: boolean;
  /** This is set for a press of Try again, which only runs PUBLISH_COMMAND. */
  isCopyOnly?: boolean;
  /** The changes by hand that were not published with it. */
  leftBehind?: LeftBehind[];
  /** The changes that were asked for with it, and could not go. */
  held?: HeldChange[];
}

export interface HeldChange extends LeftBehind {
  title: string;
  /** The reason, as a sentence for staff. */
  why: string;
}

export function isOver({ stage }: Job): boolean {
  return stage === 'live' || stage === 'failed';
}

export { HISTORY_HREF, WAITING_HREF };

/** The history of one file. */
export function historyHref(path: string): string {
  return `${HISTORY_HREF}?${new URLSearchParams({ file: path })}`;
}

/** A page that follows a job with no script. */
export function jobHref({ id }: Job): string {
  return `/office/website/publishing/${id}`;
}
