import { execFileSync } from 'node:child_process';

/** Leaves out zombies, which have ended but keep their id. */
export function runningProcesses() {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , state]) => state && !state.startsWith('Z'))
    .map(([pid, parent, , ...words]) => ({
      pid: Number(pid),
      parent: Number(parent),
      command: words.join(' '),
    }));
}

/** Each process comes before its own children. */
export function descendantsOf(pid: number, all = runningProcesses()) {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

export function isRunning(pid: number) {
  return runningProcesses().some((each) => each.pid === pid);
}
