/** Where publishing reads and writes. */
import { join, resolve } from 'node:path';
import type { Settings } from '@/server/settings';
import { PROJECT_DIR } from '@/server/support/project';
import { BUILD_LOCK } from './build-lock';

/** Every path is absolute. */
export interface PublishingPaths {
  content: string;
  out: string;
  /** The folder that `websiteFolder` gives. */
  website: string;
  lock: string;
}

/** This folder holds all that the editor stores: unpublished changes, jobs and the history. */
export function websiteFolder(dataDir: string): string {
  return resolve(dataDir, 'website');
}

export function publishingPaths(settings: Settings, outDir: string): PublishingPaths {
  return {
    content: resolve(settings.contentDir),
    out: resolve(outDir),
    website: websiteFolder(settings.dataDir),
    lock: settings.testBuilder?.lock ?? join(PROJECT_DIR, BUILD_LOCK),
  };
}

/** This file exists if, and only if, the job changed the content and the site. */
export function receiptFile(website: string, job: string): string {
  return join(website, 'jobs', `${job}.live`);
}
