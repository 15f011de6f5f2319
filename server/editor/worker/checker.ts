/** Asks a warm child process whatever needs the content loader, which this process never holds. */
import { fork, type ChildProcess } from 'node:child_process';
import { environment } from '@/lib/settings/environment';
import type { Log } from '@/server/support/reporting';
import { MINUTE } from '@/server/support/time';
import type { Answers, Checked, FileForm, FormField, Mark, Overview } from '../model/editing';
import { PROJECT } from '../publishing/nightly-build';

/** Unpublished versions, by their paths in the content folder: where each is kept, or null if deleted. */
export type Overlay = Record<string, string | null>;

/** One file's change, and the other changes that are waiting, by their paths. */
export interface Work {
  path: string;
  own: Overlay;
  others: Record<string, Overlay>;
}

/** What to make a new file from: a kind's starter, or another file. */
export type Source = { kind: string } | { copy: string; bytes: Buffer };

/** ./answers.ts answers these. */
export interface Questions {
  overview(overlay: Overlay, search?: string): Promise<Overview>;
  /** The built-in text of a page that the content folder does not have. */
  standard(path: string): Promise<Buffer | undefined>;
  form(work: Work, bytes: Buffer, asText: boolean): Promise<FileForm>;
  edit(path: string, bytes: Buffer, answers: Answers, published?: Buffer): Promise<Edited>;
  /** With a preview if `heldPictures` is given, less the pictures that it names. */
  check(work: Work, heldPictures?: string[]): Promise<Checked>;
  previewPage(work: Work): Promise<{ html: string; policy: string }>;
  needs(work: Work): Promise<Needs>;
  /** What would break if the file were deleted. */
  linksTo(work: Work): Promise<Mark[]>;
  /** The files of these mentions, by `markHref`, with the new title in them. */
  updateMentions(work: Work, chosen: string[]): Promise<Record<string, Buffer>>;
  /** What must be known before a file can be made. */
  firstFields(overlay: Overlay, source: Source): Promise<{ kind: string; fields: FormField[] }>;
  create(
    overlay: Overlay,
    source: Source,
    answers: Answers,
  ): Promise<Created | { refused: Mark[] }>;
  /** What is wrong with these answers, without keeping them. */
  refusals(work: Work, bytes: Buffer, answers: Answers): Promise<Mark[]>;
  /** Judges a file by its bytes, and gives a copy that is fit for the content folder. */
  cleanUpload(file: string, name: string, wanted: string): Promise<{ path: string; bytes: Buffer }>;
  /** The script of a file's screen. */
  script(): Promise<{ name: string; text: string }>;
}

export interface Edited {
  bytes: Buffer;
  title: string;
  /** The line of the file on which the text that was sent starts. */
  firstLine: number;
}

export type Created = Edited & { path: string };

/** What must be settled before a change is published. */
export interface Needs {
  /** The other changes without which it cannot be. */
  paths: string[];
  /** What would still stop it. */
  problems: Mark[];
  /** Its uploads that nothing uses. */
  unused: string[];
  /** Its PDF has been replaced, but not its online text. */
  hasOldText: boolean;
}

export interface Question {
  id: number;
  name: keyof Questions;
  given: unknown[];
}

export interface Reply {
  id: number;
  answer?: unknown;
  mistake?: string;
  fault?: string;
}

/** Something that the person asking can mend, in words for them. */
export class EditorsMistake extends Error {}

/** It holds about 200 MB, which a small server wants back when nobody is editing. */
const RESTS_AFTER = 20 * MINUTE;
const LONGEST_ANSWER = 2 * MINUTE;

type Response = Omit<Reply, 'id'> & { hasStopped?: boolean };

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
      for (const answer of this.waiting.values()) answer(response);
    };
    this.child.on('message', (reply: Reply) => this.waiting.get(reply.id)?.(reply));
    this.child.on('error', ended).on('close', ended);
  }

  ask(question: Omit<Question, 'id'>): Promise<Response> {
    const id = ++this.asked;
    const stuck = setTimeout(() => this.stop(), LONGEST_ANSWER);
    return new Promise<Response>((resolve) => {
      this.waiting.set(id, resolve);
      this.child.send({ id, ...question } satisfies Question, () => {});
    }).finally(() => {
      clearTimeout(stuck);
      this.waiting.delete(id);
    });
  }

  stop(): void {
    this.child.kill('SIGKILL');
  }
}

export class Checker {
  private process?: Process;
  private rest?: NodeJS.Timeout;
  private isClosed = false;

  constructor(
    private readonly contentDir: string,
    private readonly log: Log,
  ) {}

  async ask<Name extends keyof Questions>(
    name: Name,
    ...given: Parameters<Questions[Name]>
  ): Promise<Awaited<ReturnType<Questions[Name]>>> {
    let response = await this.running().ask({ name, given });
    // No question changes anything, so one that was cut short can be asked again.
    if (response.hasStopped) response = await this.running().ask({ name, given });
    const { answer, mistake, fault } = response;
    if (mistake) throw new EditorsMistake(mistake);
    if (!fault) return answer as Awaited<ReturnType<Questions[Name]>>;
    this.log(`The editor’s check failed at "${name}". ${fault}`);
    throw new Error(fault);
  }

  /** The next question starts it again. */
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
