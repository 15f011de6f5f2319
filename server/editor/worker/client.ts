/** Asks a warm child process whatever needs the content loader, which this process never holds. */
import { environment, type Environment } from '@/lib/settings/environment';
import { PROJECT_DIR } from '@/server/support/project';
import type { Log } from '@/server/support/reporting';
import { Subprocess } from '@/server/support/subprocess';
import { MINUTE } from '@/server/support/time';
import type { WorkerApi, WorkerRequest, WorkerResponse } from './requests';

/** Something that the person asking can mend, in words for them. */
export class InvalidInput extends Error {}

/** The worker holds about 200 MB, which a small server wants back when nobody is editing. */
const IDLE_TIME_LIMIT = 20 * MINUTE;
/** The worker gives up on one file far sooner, so this is for a hang that it cannot interrupt. */
const REQUEST_TIME_LIMIT = 2 * MINUTE;

type Response = Omit<WorkerResponse, 'id'> & { hasStopped?: boolean };

/** One run of the worker, which pairs each request with its response. */
class WorkerProcess {
  hasStopped = false;
  private readonly child: Subprocess;
  private readonly waiting = new Map<number, (response: Response) => void>();
  private lastId = 0;

  constructor(folders: Environment) {
    this.child = new Subprocess(process.execPath, ['server/editor/worker/main.mjs'], {
      cwd: PROJECT_DIR,
      env: { ...environment(), ...folders, NODE_ENV: 'production' },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.child.onMessage<WorkerResponse>((response) => this.waiting.get(response.id)?.(response));
    void this.child.ended.then(({ errors }) => {
      this.hasStopped = true;
      const response = { hasStopped: true, fault: `Its process stopped. ${errors}`.trim() };
      for (const resolve of this.waiting.values()) resolve(response);
    });
  }

  ask(request: Omit<WorkerRequest, 'id'>, timeLimit: number): Promise<Response> {
    const id = ++this.lastId;
    const timer = setTimeout(() => {
      // This one is answered first, so that only the requests held up behind it are sent again.
      this.waiting.get(id)?.({ fault: 'It was stopped at its time limit.' });
      this.stop();
    }, timeLimit);
    return new Promise<Response>((resolve) => {
      this.waiting.set(id, resolve);
      this.child.send({ id, ...request } satisfies WorkerRequest);
    }).finally(() => {
      clearTimeout(timer);
      this.waiting.delete(id);
    });
  }

  stop(): void {
    this.hasStopped = true;
    this.child.kill();
  }
}

export class WorkerClient {
  private process?: WorkerProcess;
  private idleTimer?: NodeJS.Timeout;
  private isClosed = false;

  /** `folders` tells the worker where the content, the live site and the history are. */
  constructor(
    private readonly folders: Environment,
    private readonly log: Log,
    private readonly timeLimit = REQUEST_TIME_LIMIT,
  ) {}

  async ask<Name extends keyof WorkerApi>(
    name: Name,
    ...args: Parameters<WorkerApi[Name]>
  ): Promise<Awaited<ReturnType<WorkerApi[Name]>>> {
    let response = await this.running().ask({ name, args }, this.timeLimit);
    // No request changes anything, so one that was cut short can be sent again.
    if (response.hasStopped) response = await this.running().ask({ name, args }, this.timeLimit);
    const { result, mistake, fault, log = [] } = response;
    for (const line of log) this.log(line);
    if (mistake) throw new InvalidInput(mistake);
    if (!fault) return result as Awaited<ReturnType<WorkerApi[Name]>>;
    this.log(`The editor’s check failed at "${name}". ${fault}`);
    throw new Error(fault);
  }

  /** The next request starts the worker again. */
  stop(): void {
    clearTimeout(this.idleTimer);
    this.process?.stop();
  }

  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private running(): WorkerProcess {
    if (this.isClosed) throw new Error('The server is stopping.');
    if (!this.process || this.process.hasStopped) this.process = new WorkerProcess(this.folders);
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.stop(), IDLE_TIME_LIMIT).unref();
    return this.process;
  }
}
