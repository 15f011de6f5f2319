/** Starts the builder: the child process that runs builder/main.ts for one request. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { environment, type Environment } from '@/lib/settings/environment';
import type { Settings } from '@/server/settings';
import { PROJECT_DIR } from '@/server/support/project';
import { Subprocess } from '@/server/support/subprocess';
import { MINUTE } from '@/server/support/time';
import type { Edit } from '../changes/changes';
import type { Failure, JobPhase } from '../model/publishing';
import { publishingPaths, type PublishingPaths } from './paths';

const START_BUNDLED = 'lib/build/start-bundled.mjs';
const BUILDER = 'server/editor/publishing/builder/main.ts';
/** The limit covers waiting for the build lock, building and PUBLISH_COMMAND. */
export const BUILD_TIME_LIMIT = 30 * MINUTE;

export interface BuilderConfig {
  script: string;
  paths: PublishingPaths;
  publishCommand?: string;
}

/** Asks for the content folder to be built as it is. */
export interface RebuildRequest {
  type: 'rebuild';
  paths: PublishingPaths;
  publishCommand?: string;
}

/** Asks for the content folder to be built with these edits, and for both to be replaced. */
export interface PublishRequest {
  type: 'publish';
  paths: PublishingPaths;
  publishCommand?: string;
  job: string;
  files: Record<string, Edit>;
}

/** The builder sends these while it works on a `PublishRequest`. */
export type BuilderMessage =
  | { type: 'waiting for lock' }
  | { type: 'progress'; phase: JobPhase; warnings?: string[] }
  | { type: 'failed'; failure: Failure }
  /** The content folder and out/ are both new. PUBLISH_COMMAND runs next. */
  | { type: 'swapped' }
  /** PUBLISH_COMMAND succeeded. */
  | { type: 'copied' };

/** A packed release holds the built site, but nothing to build it with. */
export function canBuild(): boolean {
  return [BUILDER, 'node_modules/next'].every((path) => existsSync(join(PROJECT_DIR, path)));
}

export function builderConfig(settings: Settings, outDir: string): BuilderConfig {
  return {
    script: settings.testBuilder?.script ?? BUILDER,
    paths: publishingPaths(settings, outDir),
    publishCommand: settings.publishCommand,
  };
}

/** The builder loads its code at once, and then waits to be sent its request. */
export function startBuilder(script: string, env: Environment = {}): Subprocess {
  return new Subprocess(process.execPath, [START_BUNDLED, script], {
    cwd: PROJECT_DIR,
    env: { ...process.env, ...environment(), NEXT_TELEMETRY_DISABLED: '1', ...env },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    timeLimit: BUILD_TIME_LIMIT,
  });
}
