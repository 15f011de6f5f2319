import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { copyContent } from './copy-content';

const OUT_DIR = '.cache/bench/timed-out';

/** The resident memory of a process and all its descendants, in MB. */
function treeMemory(root: number): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const family = [root];
  for (const parent of family)
    family.push(...rows.filter((row) => row[1] === parent).map(([pid]) => pid!));
  return rows.reduce((sum, [pid, , rss]) => sum + (family.includes(pid!) ? rss! : 0), 0) / 1024;
}

async function timeBuild(times: number): Promise<{ seconds: number; line: string }> {
  const CONTENT_DIR = copyContent(['training', 'certifications'], times);
  for (const cache of ['.next', '.cache/sharing', '.cache/pictures'])
    rmSync(cache, { recursive: true, force: true });
  const started = performance.now();
  const build = spawn(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], {
    env: { ...process.env, CONTENT_DIR, OUT_DIR },
    stdio: 'ignore',
  });
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, treeMemory(build.pid!))), 250);
  const [status] = await once(build, 'close');
  clearInterval(sampler);
  if (status !== 0) throw new Error(`The build of ${CONTENT_DIR} failed.`);
  const seconds = (performance.now() - started) / 1000;
  return { seconds, line: `${seconds.toFixed(0)} s, in ${peak.toFixed(0)} MB` };
}

export async function benchBuild(): Promise<string[]> {
  const now = await timeBuild(1);
  const larger = await timeBuild(10);
  return [
    'Build, with empty caches',
    `  Today's courses: ${now.line}`,
    `  Ten times the courses: ${larger.line} (${(larger.seconds / now.seconds).toFixed(1)}x the time)`,
  ];
}
