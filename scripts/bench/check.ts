/** How long the editor's check takes, from the command to its last line. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { contentDirectory } from '@/lib/content/environment';
import { FOLDERS } from '@/lib/content/files/filing';

const RUNS = 5;

function timeCheck(folder: string): string {
  const env = { ...process.env, CONTENT_DIR: folder };
  const command = ['scripts/content/start.mjs', 'check'];
  let files = '';
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, command, {
      env,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`The check failed:\n${stderr}`);
    files = /\d+ files/.exec(stdout)![0];
    return performance.now() - start;
  });
  const median = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)]!;
  return `${(median / 1000).toFixed(2)} s for ${files} (median of ${RUNS})`;
}

/** Adds nine copies of every file, each under a title of its own. */
function multiply(folder: string): void {
  for (const subfolder of Object.keys(FOLDERS).map((name) => path.join(folder, name))) {
    for (const name of readdirSync(subfolder).filter((each) => each.endsWith('.md'))) {
      const text = readFileSync(path.join(subfolder, name), 'utf8');
      for (let copy = 2; copy <= 10; copy += 1) {
        const renamed = text
          .replace(/^title: "?(.*?)"?$/m, `title: Copy ${copy} of $1`)
          .replace(/^(form_value|previous_titles):.*\n(\s*- .*\n)*/gm, '');
        writeFileSync(path.join(subfolder, `copy-${copy}-${name}`), renamed);
      }
    }
  }
}

export async function benchCheck(): Promise<string[]> {
  const larger = mkdtempSync(path.join(tmpdir(), 'content-'));
  try {
    cpSync(contentDirectory(), larger, { recursive: true });
    multiply(larger);
    return [
      `Content check: ${timeCheck(contentDirectory())}`,
      `Content check at ten times the content: ${timeCheck(larger)}`,
    ];
  } finally {
    rmSync(larger, { recursive: true, force: true });
  }
}
