/**
 * Stores how PUBLISH_COMMAND last went. Whoever runs it holds the build lock and writes this, so
 * the server learns of a copy by `npm run build` too, and still knows after a restart.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '@/server/support/files';
import { ukTime } from '@/server/support/time';
import type { BuilderConfig } from './builder-process';

export interface CopyStatus {
  /** When the command last succeeded. */
  copiedAt?: number;
  /**
   * This is set from the start of a copy until one succeeds. It begins as the end of the time limit,
   * so that a copy whose process is killed comes to count as failed too.
   */
  failedAt?: number;
}

const statusFile = (website: string): string => join(website, 'copy.json');

export function readCopyStatus(website: string): CopyStatus {
  try {
    return JSON.parse(readFileSync(statusFile(website), 'utf8')) as CopyStatus;
  } catch {
    return {};
  }
}

export function writeCopyStatus(website: string, status: CopyStatus): void {
  try {
    writeWhole(statusFile(website), JSON.stringify(status));
  } catch {
    // No server keeps its data here, or the disk is full. Neither should stop the copy.
  }
}

/**
 * Gives the detail of the 'copy-failed' alarm, until a copy works or none is wanted any more. A job
 * knows of its failure sooner than the file does if its builder was killed.
 */
export function copyTrouble(config: BuilderConfig, jobFailedAt = Infinity): string | undefined {
  const { failedAt = Infinity } = readCopyStatus(config.paths.website);
  const since = Math.min(failedAt, jobFailedAt);
  return config.publishCommand && since <= Date.now() ? `It began at ${ukTime(since)}.` : undefined;
}
