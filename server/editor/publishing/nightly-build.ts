/** Rebuilds the site each new day, so that whatever has ended leaves it. */
import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { today } from '@/lib/model/dates';
import { contentDirectory, environment } from '@/lib/settings/environment';
import { errorCode, type Log } from '@/server/support/reporting';
import { HOUR, MINUTE, ukTime } from '@/server/support/time';

export const PROJECT = fileURLToPath(new URL('../../..', import.meta.url));
const BUILD = ['--import', 'tsx', 'server/editor/publishing/builder/rebuild.ts'];
const RETRY_AFTER = HOUR;
export const LONGEST_BUILD = 30 * MINUTE;
/** The end of a failed build's report, which is where it names the cause. */
export const REPORT_CHARACTERS = 4000;

/** A packed release holds the built site, but nothing to build it with. */
export function canBuild(): boolean {
  return existsSync(`${PROJECT}/lib/build`) && existsSync(`${PROJECT}/node_modules/next`);
}

export class NightlyBuild {
  /** Set from a failed build until a good one. */
  fault?: string;
  private child?: ChildProcess;
  private timer?: NodeJS.Timeout;
  private tried?: { day: string; at: number };

  constructor(
    private readonly builtOn: () => string | undefined,
    private readonly outDir: string,
    private readonly log: Log,
    private readonly args = BUILD,
  ) {}

  /** Asked each minute, since a timer set for midnight would miss a sleep or a change of clock. */
  start(): void {
    this.timer = setInterval(() => this.buildIfDue(), MINUTE).unref();
    this.buildIfDue();
  }

  get isBuilding(): boolean {
    return this.child !== undefined;
  }

  stop(): void {
    clearInterval(this.timer);
    this.child?.kill();
  }

  buildIfDue(now = Date.now()): void {
    const [day, builtOn] = [today(now), this.builtOn()];
    if (this.isBuilding || !builtOn) return;
    const { tried } = this;
    if (tried?.day === day) {
      if (this.fault && now - tried.at >= RETRY_AFTER) this.build(day, now);
    } else if (builtOn < day) this.build(day, now);
  }

  private build(day: string, at: number): void {
    this.tried = { day, at };
    this.log(`Building the site for ${day}.`);
    const folders = { OUT_DIR: this.outDir, CONTENT_DIR: contentDirectory() };
    const child = (this.child = spawn(process.execPath, this.args, {
      cwd: PROJECT,
      env: { ...process.env, ...environment(), ...folders, BUILD_DATE: day },
      stdio: ['ignore', 'ignore', 'pipe'],
      timeout: LONGEST_BUILD,
    }));
    let report = '';
    child.stderr.on('data', (text) => (report = (report + text).slice(-REPORT_CHARACTERS)));
    child.on('error', (error) => (report = errorCode(error)));
    child.on('close', (status) => {
      this.child = undefined;
      this.fault = status === 0 ? undefined : `The last try was at ${ukTime(at)}.`;
      if (this.fault) this.log(`The build for ${day} failed.\n${report.trim()}`);
    });
  }
}
