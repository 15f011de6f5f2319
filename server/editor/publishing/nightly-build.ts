/** Rebuilds the site each new day, so that whatever has ended leaves it. */
import { today } from '@/lib/model/dates';
import type { Log } from '@/server/support/reporting';
import type { Subprocess } from '@/server/support/subprocess';
import { HOUR, MINUTE, ukTime } from '@/server/support/time';
import type { History } from '../history/history';
import type { LeftBehind } from '../model/checks';
import {
  recordBuildsOf,
  startBuilder,
  type BuilderConfig,
  type BuilderMessage,
  type RebuildRequest,
} from './builder-process';
import { copyTrouble } from './copy-status';
import { leftBehindLines } from './job-log';
import type { LeftBehindAlarm } from './left-behind-alarm';

const RETRY_AFTER = HOUR;

export class NightlyBuild {
  /** The detail of the 'build-failed' alarm. It is set from a failed build until a good one. */
  fault?: string;
  private builder?: Subprocess;
  private timer?: NodeJS.Timeout;
  private lastTry?: { day: string; at: number };

  /** There is no `editor` if its files have failed. The folder is then built as it is. */
  constructor(
    private readonly config: BuilderConfig,
    private readonly builtOn: () => string | undefined,
    private readonly log: Log,
    private readonly editor?: { history: History; leftBehindAlarm: LeftBehindAlarm },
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
    if (now - this.lastTry.at < RETRY_AFTER) return false;
    return this.fault !== undefined || copyTrouble(this.config) !== undefined;
  }

  private async build(now: number): Promise<void> {
    const { config, editor, log } = this;
    const day = today(now);
    this.lastTry = { day, at: now };
    log(`Building the site for ${day}.`);

    const builder = (this.builder = startBuilder(config, { BUILD_DATE: day }));
    const heard = new Set<BuilderMessage['type']>();
    let leftBehind: LeftBehind[] = [];
    builder.onMessage<BuilderMessage>((message) => {
      heard.add(message.type);
      if (message.type === 'left behind') leftBehind = message.leftBehind;
    });
    if (editor) recordBuildsOf(builder, editor.history);
    const { paths, publishCommand } = config;
    const hasHistory = Boolean(editor);
    builder.send({ type: 'rebuild', paths, publishCommand, hasHistory } satisfies RebuildRequest);
    const { errors } = await builder.ended;
    this.builder = undefined;

    if (!heard.has('swapped')) {
      this.fault = `The last try was at ${ukTime(now)}.`;
      return log(`The build for ${day} failed.\n${errors}`);
    }
    this.fault = undefined;
    editor?.leftBehindAlarm.set(leftBehind.map(({ path }) => path));
    for (const line of leftBehindLines(leftBehind)) log(line);
    if (!heard.has('copied')) log(`The site for ${day} was not copied.\n${errors}`);
  }
}
