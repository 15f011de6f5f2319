import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { testBuilderEnv } from './test-builder';

type Env = Record<string, string>;

const TSX = [process.execPath, '--import', 'tsx'];
const CLI = 'server/cli.ts';

/** Blank, so that a developer's own settings, such as a real mail server, never reach a test. */
const NO_SETTINGS = Object.fromEntries(
  'HOST SMTP_URL MAIL_FROM MAIL_TO RATE_LIMIT TRUST_PROXY ALLOWED_ORIGINS RETENTION_DAYS STRIPE_WEBHOOK_SECRET PUBLISH_COMMAND PUBLISH_TIMEOUT'
    .split(' ')
    .map((name) => [name, '']),
);

export interface ServerProcess {
  /** With no closing slash. */
  url: string;
  pid: number;
  dataDir: string;
  /** All that it has printed so far. */
  output: () => string;
  /** Sends a line to its input. */
  type: (line: string) => void;
  /** What is stored, as the office's JSON export gives it. */
  submissions: () => Promise<Record<string, unknown>[]>;
  /** Resolves to the exit code. Removes the data and content folders, unless they were given. */
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

interface ServerOptions {
  /** A command to run the server under. */
  wrapper?: string[];
  /** A script to run in place of the real command. */
  script?: string;
  /** The folder to run in, with the real build and its lock. Tests give a copy of the project. */
  project?: string;
}

/** Runs the real command to its end. The current folder must be the project. */
export function runCommand(args: string[], env: Env, wrapper: string[] = []) {
  const [program = '', ...rest] = [...wrapper, ...TSX, CLI, ...args];
  const options = { env: { ...process.env, ...NO_SETTINGS, ...env }, maxBuffer: 2 ** 28 };
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(program, rest, options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

/** Starts the real server on a free port. */
export async function startServer(
  env: Env = {},
  { wrapper = [], script = CLI, project }: ServerOptions = {},
): Promise<ServerProcess> {
  const dataDir = env.DATA_DIR ?? mkdtempSync(join(tmpdir(), 'charity-data-'));
  // Empty, since a new server first copies all of its content into the website's history.
  const contentDir = env.CONTENT_DIR ?? mkdtempSync(join(tmpdir(), 'charity-content-'));
  const [program = '', ...args] = [...wrapper, ...TSX, script, 'serve'];
  const child = spawn(program, args, {
    cwd: project,
    env: {
      ...process.env,
      ...NO_SETTINGS,
      NIGHTLY_BUILD: 'no',
      PORT: '0',
      DATA_DIR: dataDir,
      CONTENT_DIR: contentDir,
      ...(project ? {} : testBuilderEnv(dataDir)),
      ...env,
    },
  });
  const closed = once(child, 'close');
  let output = '';

  const url = await new Promise<string>((resolve, reject) => {
    const collect = (chunk: Buffer) => {
      output += chunk;
      const address = /The site is at (\S+)\n/.exec(String(chunk))?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    closed.then(() => reject(new Error(`The server did not start:\n${output}`)), reject);
  });

  return {
    url,
    pid: child.pid!,
    dataDir,
    output: () => output,
    type: (line) => void child.stdin.write(`${line}\n`),
    async submissions() {
      const args = ['submissions', 'export', '--format', 'json'];
      const { code, stdout, stderr } = await runCommand(args, { DATA_DIR: dataDir });
      if (code !== 0) throw new Error(stderr);
      return JSON.parse(stdout);
    },
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      const [code] = await closed;
      if (!env.DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
      if (!env.CONTENT_DIR) rmSync(contentDir, { recursive: true, force: true });
      return code;
    },
  };
}
