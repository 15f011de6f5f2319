/** Starts the builder: the child process that runs builder/main.ts for one request. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { environment, type Environment } from '@/lib/settings/environment';
import type { PublishCommand, Settings } from '@/server/settings';
import { PROJECT_DIR } from '@/server/support/project';
import { Subprocess } from '@/server/support/subprocess';
import { MINUTE } from '@/server/support/time';
import type { Edit } from '../changes/changes';
import { ContentFolder } from '../files/content-folder';
import type { History } from '../history/history';
import type { LeftBehind } from '../model/checks';
import type { Failure, JobPhase } from '../model/publishing';
import { publishingPaths, type PublishingPaths } from './paths';

const START_BUNDLED = 'lib/build/start-bundled.mjs';
const BUILDER = 'server/editor/publishing/builder/main.ts';
/** The limit covers waiting for the build lock and building. PUBLISH_COMMAND's own is added to it. */
const BUILD_TIME_LIMIT = 30 * MINUTE;

export interface BuilderConfig {
  script: string;
  paths: PublishingPaths;
  publishCommand?: PublishCommand;
}

type Request = Omit<BuilderConfig, 'script'>;

/** Asks for the nightly build. */
export interface RebuildRequest extends Request {
  type: 'rebuild';
  /** Without the history there are no live versions, so nothing can stay behind. */
  hasHistory: boolean;
}

/** Asks for the content folder to be built with these edits, and for both to be replaced. */
export interface PublishRequest extends Request {
  type: 'publish';
  job: string;
  files: Record<string, Edit>;
}

/** Asks for PUBLISH_COMMAND alone. */
export interface CopyRequest extends Request {
  type: 'copy';
}

export type BuilderRequest = RebuildRequest | PublishRequest | CopyRequest;

export type BuilderMessage =
  | { type: 'waiting for lock' }
  | { type: 'progress'; phase: JobPhase; warnings?: string[] }
  | { type: 'left behind'; leftBehind: LeftBehind[] }
  /** The builder waits while the history takes in the content of this folder. */
  | { type: 'record'; folder: string }
  | { type: 'failed'; failure: Failure }
  /** The site in out/ is new, and so are a job's files in the content folder. */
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
export function startBuilder(config: BuilderConfig, env: Environment = {}): Subprocess {
  const { script, paths, publishCommand } = config;
  const own = { NEXT_TELEMETRY_DISABLED: '1', CONTENT_DIR: paths.content };
  return new Subprocess(process.execPath, [START_BUNDLED, script], {
    cwd: PROJECT_DIR,
    env: { ...process.env, ...environment(), ...own, ...env },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    timeLimit: BUILD_TIME_LIMIT + (publishCommand?.timeLimit ?? 0),
  });
}

/** Answers the builder's 'record' message. */
export function recordBuildsOf(builder: Subprocess, history: History, job?: string): void {
  builder.onMessage<BuilderMessage>((message) => {
    if (message.type !== 'record') return;
    history.recordBuild(new ContentFolder(message.folder), job).then(
      () => builder.send({}),
      (error: Error) => builder.send({ error: error.message }),
    );
  });
}
