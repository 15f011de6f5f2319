/** How long the editor's check takes, from the command to its last line. */
import { execFileSync } from 'node:child_process';
import { FOLDERS } from '@/lib/content/files/filing';
import { copyContent } from './copy-content';
import { median } from './median';

const RUNS = 5;

function timeCheck(times: number): string {
  const env = { ...process.env, CONTENT_DIR: copyContent(Object.keys(FOLDERS), times) };
  let report = '';
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    report = execFileSync(process.execPath, ['scripts/content.mjs', 'check'], {
      env,
      encoding: 'utf8',
    });
    return performance.now() - start;
  });
  return `  ${/\d+ files/.exec(report)}: ${(median(runs) / 1000).toFixed(2)} s`;
}

export async function benchCheck(): Promise<string[]> {
  return [`Content check (median of ${RUNS})`, timeCheck(1), timeCheck(10)];
}
