import { spawnSync } from 'node:child_process';

/** A killed process stays listed, as a zombie, until its parent asks after it. */
export function isRunning(pid: number) {
  const state = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout;
  return /^[^Z]/.test(state.trim());
}
