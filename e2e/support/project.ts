/** Runs the real build and the real server, in the tests' copy of the project. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { BUILD } from '@/lib/build/test-support/project-copy';
import { startServer as startServerProcess } from '@/server/test-support/server-process';
import { CONTENT_DIR, OUT_DIR, PROJECT } from './settings';

type Env = Record<string, string>;

/** The time allowed for a test or a hook that builds. */
export const BUILD_TIMEOUT = 600_000;

/** Resolves to what the build printed, and rejects if it fails. */
export function build(env: Env = {}) {
  return promisify(execFile)(process.execPath, BUILD, {
    cwd: PROJECT,
    env: { ...process.env, CONTENT_DIR, OUT_DIR, DATA_DIR: 'data', ...env },
    timeout: BUILD_TIMEOUT,
  });
}

export function startServer(env: Env = {}) {
  return startServerProcess({ CONTENT_DIR, OUT_DIR, ...env }, { project: PROJECT });
}
