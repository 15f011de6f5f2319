/** Runs the builder for one job, and keeps the job's progress up to date. */
import type { Log } from '@/server/support/reporting';
import type { Subprocess } from '@/server/support/subprocess';
import type { History } from '../history/history';
import type { Failure, Job } from '../model/publishing';
import {
  recordBuildsOf,
  startBuilder,
  type BuilderConfig,
  type BuilderMessage,
  type CopyRequest,
  type PublishRequest,
} from './builder-process';
import { toFailure } from './failure';

export interface BuildResult {
  failure?: Failure;
  isCopied: boolean;
  /** The end of the builder's stderr. */
  errors: string;
}

interface Options {
  config: BuilderConfig;
  history: History;
  log: Log;
}

export class JobBuilder {
  private readonly process: Subprocess;

  /** The process starts at once, so that it loads while the server gets the job ready. */
  constructor(
    private readonly job: Job,
    private readonly options: Options,
  ) {
    this.process = startBuilder(options.config);
    recordBuildsOf(this.process, options.history, job.id);
  }

  /** Runs it to its end. Only the job's receipt says whether it went live. */
  async run(request: PublishRequest | CopyRequest, onSwapped: () => void): Promise<BuildResult> {
    const { job } = this;
    const result: BuildResult = { isCopied: false, errors: '' };
    this.process.onMessage<BuilderMessage>((message) => {
      switch (message.type) {
        case 'waiting for lock':
          this.options.log(`Waiting for another build to end: ${job.title}.`);
          break;
        case 'progress':
          job.stage = message.phase;
          job.warnings = message.warnings ?? job.warnings;
          break;
        case 'left behind':
          job.leftBehind = message.leftBehind;
          break;
        case 'failed':
          result.failure = message.failure;
          break;
        case 'swapped':
          onSwapped();
          break;
        case 'copied':
          result.isCopied = true;
      }
    });
    this.process.send(request);
    result.errors = (await this.process.ended).errors;
    return result;
  }

  kill(): void {
    this.process.kill();
  }
}

/** An unexpected failure is judged by all that the builder printed, which often holds the cause. */
export function failureOf({ failure, errors }: BuildResult): Failure {
  if (failure && !failure.detail) return failure;
  return toFailure(`${errors}\n${failure?.detail ?? ''}`.trim());
}
