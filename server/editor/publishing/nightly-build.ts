/** Rebuilds the site each new day, so that whatever has ended leaves it. */
import { today } from '@/lib/model/dates';
import type { Log } from '@/server/support/reporting';
import type { Subprocess } from '@/server/support/subprocess';
import { HOUR, MINUTE, ukTime } from '@/server/support/time';
import { startBuilder, type BuilderConfig, type RebuildRequest } from './builder-process';

const RETRY_AFTER = HOUR;

export class NightlyBuild {
  /** The detail of the 'build-failed' alarm. It is set from a failed build until a good one. */
  fault?: string;
  private builder?: Subprocess;
  private timer?: NodeJS.Timeout;
  private lastTry?: { day: string; at: number };

  constructor(
    private readonly config: BuilderConfig,
    private readonly builtOn: () => string | undefined,
    private readonly log: Log,
  ) {}

  /** Checks each minute, since a timer set for midnight would miss a sleep or a change of clock. */
  start(): void {
    this.timer = setInterval(() => void this.buildIfDue(), MINUTE).unref();
    void this.buildIfDue();
  }

  stop(): void {
    clearInterval(this.timer);
    this.builder?.kill();
  }

  async buildIfDue(now = Date.now()): Promise<void> {
    if (!this.builder && this.isDue(now)) await this.build(now);
  }

  private isDue(now: number): boolean {
    const builtOn = this.builtOn();
    if (!builtOn) return false;
    if (this.lastTry?.day !== today(now)) return builtOn < today(now);
    return this.fault !== undefined && now - this.lastTry.at >= RETRY_AFTER;
  }

  private async build(now: number): Promise<void> {
    const { script, paths, publishCommand } = this.config;
    const day = today(now);
    this.lastTry = { day, at: now };
    this.log(`Building the site for ${day}.`);
    this.builder = startBuilder(script, { BUILD_DATE: day });
    this.builder.send({ type: 'rebuild', paths, publishCommand } satisfies RebuildRequest);
    const { succeeded, errors } = await this.builder.ended;
    this.builder = undefined;
    this.fault = succeeded ? undefined : `The last try was at ${ukTime(now)}.`;
    if (!succeeded) this.log(`The build for ${day} failed.\n${errors}`);
  }
}
