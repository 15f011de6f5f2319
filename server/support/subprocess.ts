/**
 * Starts every child process of the server. A child leads its own process group, and the whole
 * group is killed when the child exits, is stopped or reaches its time limit. So nothing that it
 * started can go on writing, or keep a lock or a pipe.
 */
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { plural } from './reporting';
import { MINUTE, SECOND } from './time';

/** A program names the cause of its failure last, so only the end of its stderr is kept. */
const STDERR_CHARACTERS = 4000;
/** A daemon can leave the group and keep the pipes, so they are closed this long after the exit. */
const PIPE_GRACE = SECOND;

interface Options extends Pick<SpawnOptions, 'cwd' | 'env' | 'stdio' | 'shell' | 'serialization'> {
  /** In milliseconds. There is no limit by default. */
  timeLimit?: number;
  /** The child stays in this process's group, so it keeps the terminal. What it starts ends only with that group. */
  sharesGroup?: boolean;
}

export interface Exit {
  succeeded: boolean;
  stdout: Buffer;
  /** The end of its stderr, and a sentence if it was killed or could not start. */
  errors: string;
  /** This is set if the program could not be started. */
  startError?: Error;
}

export class Subprocess {
  /** This never rejects. */
  readonly ended: Promise<Exit>;
  private readonly child: ChildProcess;
  private readonly leadsGroup: boolean;
  private hasExited = false;
  private timer?: NodeJS.Timeout;
  private exceededLimit?: number;

  constructor(command: string, args: string[], options: Options = {}) {
    const { timeLimit, sharesGroup, ...spawnOptions } = options;
    this.leadsGroup = !sharesGroup;
    this.child = spawn(command, args, { ...spawnOptions, detached: this.leadsGroup });
    this.ended = this.waitForEnd();
    if (timeLimit) this.setTimeLimit(timeLimit);
  }

  /** Replaces any earlier limit, and counts from now. */
  setTimeLimit(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.exceededLimit = milliseconds;
      this.kill();
    }, milliseconds).unref();
  }

  /** Sends a message over the 'ipc' channel. If the child has gone, `ended` says why. */
  send(message: object): void {
    this.child.send?.(message, () => {});
  }

  onMessage<Message>(listener: (message: Message) => void): void {
    this.child.on('message', listener);
  }

  /** Writes all of the child's stdin. If the child stops reading, `ended` says why. */
  endInput(input: string): void {
    this.child.stdin?.on('error', () => {}).end(input);
  }

  kill(): void {
    // After the exit, the same id may belong to another process.
    if (this.hasExited || !this.child.pid) return;
    try {
      process.kill(this.leadsGroup ? -this.child.pid : this.child.pid, 'SIGKILL');
    } catch {
      // The group is empty, or this is Windows, which has no process groups.
      this.child.kill('SIGKILL');
    }
  }

  private waitForEnd(): Promise<Exit> {
    const { child } = this;
    const stdout: Buffer[] = [];
    let stderr = '';
    let startError: Error | undefined;
    child.stdout?.on('data', (chunk: Buffer) => stdout.push(chunk));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-STDERR_CHARACTERS);
    });
    child.on('error', (error) => (startError = error));
    child.on('exit', () => this.cleanUp());
    return new Promise((resolve) => {
      child.on('close', (status, signal) => {
        const lines = [stderr.trim(), startError?.message, signal && this.whyKilled(signal)];
        resolve({
          succeeded: status === 0,
          stdout: Buffer.concat(stdout),
          errors: lines.filter(Boolean).join('\n'),
          startError,
        });
      });
    });
  }

  private cleanUp(): void {
    clearTimeout(this.timer);
    if (this.leadsGroup) this.kill();
    this.hasExited = true;
    const closePipes = (): void => {
      this.child.stdout?.destroy();
      this.child.stderr?.destroy();
    };
    // `setImmediate` lets a busy server first read what is already in the pipes.
    setTimeout(() => setImmediate(closePipes), PIPE_GRACE).unref();
  }

  private whyKilled(signal: string): string {
    const limit = this.exceededLimit;
    if (!limit) return `It was ended by ${signal}.`;
    const length =
      limit % MINUTE ? plural(limit / SECOND, 'second') : plural(limit / MINUTE, 'minute');
    return `It was stopped at its time limit of ${length}.`;
  }
}

/** A child with an 'ipc' channel calls this, so that its group also ends if its parent is killed. */
export function exitWithParent(): void {
  const killGroup = (): void => void process.kill(-process.pid, 'SIGKILL');
  if (process.connected) process.once('disconnect', killGroup);
  else process.exit(1);
}
