/** Asks a warm child process whatever needs the content loader, which this process never holds. */
import { fork, type ChildProcess } from 'node:child_process';
import { environment } from '@/lib/settings/environment';
import type { Log } from '@/server/support/reporting';
import { MINUTE } from '@/server/support/time';
import { PROJECT } from '../publishing/nightly-build';
import type { WorkerApi, WorkerRequest, WorkerResponse } from './requests';

/** Something that the person asking can mend, in words for them. */
export class InvalidInput extends Error {}

/** It holds about 200 MB, which a small server wants back when nobody is editing. */
const RESTS_AFTER = 20 * MINUTE;
const LONGEST_ANSWER = 2 * MINUTE;

type Response = Omit<WorkerResponse, 'id'> & { hasStopped?: boolean };

/** One run of the child. */
class Process {
  hasStopped = false;
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, (response: Response) => void>();
  private asked = 0;

  constructor(contentDir: string) {
    this.child = fork('server/editor/worker/main.mjs', {
      cwd: PROJECT,
      execArgv: [],
      env: { ...environment(), CONTENT_DIR: contentDir, NODE_ENV: 'production' },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let report = '';
    this.child.stderr!.on('data', (text) => (report = (report + text).slice(-2000)));
    const ended = (): void => {
      this.hasStopped = true;
      const response = { hasStopped: true, fault: `Its process stopped. ${report}`.trim() };
      for (const resolve of this.waiting.values()) resolve(response);
    };
    this.child.on('message', (reply: WorkerResponse) => this.waiting.get(reply.id)?.(reply));
    this.child.on('error', ended).on('close', ended);
  }

  ask(request: Omit<WorkerRequest, 'id'>): Promise<Response> {
    const id = ++this.asked;
    const stuck = setTimeout(() => this.stop(), LONGEST_ANSWER);
    return new Promise<Response>((resolve) => {
      this.waiting.set(id, resolve);
      this.child.send({ id, ...request } satisfies WorkerRequest, () => {});
    }).finally(() => {
      clearTimeout(stuck);
      this.waiting.delete(id);
    });
  }

  stop(): void {
    this.child.kill('SIGKILL');
  }
}

export class WorkerClient {
  private process?: Process;
  private rest?: NodeJS.Timeout;
  private isClosed = false;

  constructor(
    private readonly contentDir: string,
    private readonly log: Log,
  ) {}

  async ask<Name extends keyof WorkerApi>(
    name: Name,
    ...args: Parameters<WorkerApi[Name]>
  ): Promise<Awaited<ReturnType<WorkerApi[Name]>>> {
    let response = await this.running().ask({ name, args });
    // No request changes anything, so one that was cut short can be asked again.
    if (response.hasStopped) response = await this.running().ask({ name, args });
    const { result, mistake, fault } = response;
    if (mistake) throw new InvalidInput(mistake);
    if (!fault) return result as Awaited<ReturnType<WorkerApi[Name]>>;
    this.log(`The editor’s check failed at "${name}". ${fault}`);
    throw new Error(fault);
  }

  /** The next request starts it again. */
  stop(): void {
    clearTimeout(this.rest);
    this.process?.stop();
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private running(): Process {
    if (this.isClosed) throw new Error('The server is stopping.');
    if (!this.process || this.process.hasStopped) this.process = new Process(this.contentDir);
    clearTimeout(this.rest);
    this.rest = setTimeout(() => this.stop(), RESTS_AFTER).unref();
    return this.process;
  }
}
