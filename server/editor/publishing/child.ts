/** The server's hold on one process that publishes. */
import { spawn, type ChildProcess } from 'node:child_process';
import { environment } from '@/lib/settings/environment';
import { LONGEST_BUILD, PROJECT, REPORT_CHARACTERS } from './nightly-build';
import type { Order, Report } from './order';

const RUN = 'lib/build/start-bundled.mjs';

export class Child {
  /** Gives the end of what it printed as errors, once it and all that it started have gone. */
  readonly ended: Promise<string>;
  private readonly process: ChildProcess;

  /** It loads its code at once, and then waits for its order. */
  constructor(script: string) {
    const child = (this.process = spawn(process.execPath, [RUN, script], {
      cwd: PROJECT,
      env: { ...process.env, ...environment(), NEXT_TELEMETRY_DISABLED: '1' },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      // A group of its own, so that no part of a killed build goes on writing.
      detached: true,
      timeout: LONGEST_BUILD,
      killSignal: 'SIGKILL',
    }));
    let errors = '';
    child.stderr?.on('data', (text) => (errors = (errors + text).slice(-REPORT_CHARACTERS)));
    child.on('error', (error) => (errors += error.message));
    child.on('exit', (_status, signal) => {
      if (signal) errors += `\nIt was ended by ${signal}.`;
      this.kill();
      // Something that PUBLISH_COMMAND left running may hold the pipe open.
      setTimeout(() => child.stderr?.destroy(), 1000).unref();
    });
    this.ended = new Promise((resolve) => child.on('close', () => resolve(errors.trim())));
  }

  give(order: Order, onReport: (report: Report) => void): void {
    this.process.on('message', onReport);
    // If it has gone already, `ended` tells.
    this.process.send?.(order, () => {});
  }

  kill(): void {
    try {
      if (this.process.pid) process.kill(-this.process.pid, 'SIGKILL');
    } catch {
      this.process.kill('SIGKILL');
    }
  }
}
