/** What an editor waits for: the check, the preview and the build. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { FOLDERS } from '@/lib/content/kinds/all';
import { pageHref } from '@/lib/model/fixed-pages';
import { hrefFor } from '@/lib/routes/addresses';
import { contentDirectory } from '@/lib/settings/environment';
import { addExamples } from '../demo/example-content';
import { startPreview } from '../dev/test-support/start-preview';
import { findChromium } from '../support/programs';
import { withSite } from './browser';
import { firstVisits } from './bytes';
import { median } from './median';

const COPY = '.cache/bench/content';

/** A scratch copy of the content, with each file in these folders repeated under new titles. */
export function copyContent(folders: string[] = [], times = 1): string {
  rmSync(COPY, { recursive: true, force: true });
  cpSync(contentDirectory(), COPY, { recursive: true });
  for (const folder of folders.map((name) => join(COPY, name)).filter(existsSync)) {
    for (const name of readdirSync(folder).filter((each) => each.endsWith('.md'))) {
      const text = readFileSync(join(folder, name), 'utf8');
      for (let copy = 2; copy <= times; copy += 1) {
        const renamed = text
          .replace(/^(title|full_name): "?(.*?)"?$/gm, `$1: Copy ${copy} of $2`)
          .replace(/^(form_value|previous_titles):.*\n(\s*- .*\n)*/gm, '');
        writeFileSync(join(folder, `copy-${copy}-${name}`), renamed);
      }
    }
  }
  return COPY;
}

const RUNS = 5;
/** A language can have only one page. */
const COPIED = FOLDERS.filter((folder) => folder !== 'languages');

function timeCheck(times: number): string {
  const env = { ...process.env, CONTENT_DIR: copyContent(COPIED, times) };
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

const SAVES = 7;

export async function benchPreview(): Promise<string[]> {
  const folder = copyContent();
  const preview = await startPreview(folder);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const times: number[] = [];
  try {
    const page = await browser.newPage();
    await page.goto(preview.url + hrefFor('Training', 'Social Media'), { timeout: 120_000 });
    for (let save = 0; save < SAVES; save++) {
      // An editor types between saves, which gives the page time to settle.
      await sleep(3000);
      const started = performance.now();
      appendFileSync(`${folder}/training/social-media.md`, `- Change ${save}\n`);
      await page.getByText(`Change ${save}`).waitFor();
      times.push(performance.now() - started);
    }
  } finally {
    await Promise.all([browser.close(), preview.stop()]);
  }
  return [
    `Preview: a saved change shows in ${(median(times) / 1000).toFixed(2)} s (median of ${SAVES})`,
  ];
}

export const TIMED_OUT = '.cache/bench/timed-out';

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

/** Gives the way to stop watching, which returns the peak. */
export function watchMemory(root: number, everyMs = 250): () => number {
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, treeMemory(root))), everyMs);
  return () => (clearInterval(sampler), peak);
}

/** With empty caches. */
export async function timeBuild(CONTENT_DIR: string): Promise<{ seconds: number; line: string }> {
  for (const cache of ['.next', '.cache/assets']) rmSync(cache, { recursive: true, force: true });
  const started = performance.now();
  const build = spawn(process.execPath, ['--import', 'tsx', 'scripts/build.ts', '--no-publish'], {
    env: { ...process.env, CONTENT_DIR, OUT_DIR: TIMED_OUT },
    stdio: 'ignore',
  });
  const stopWatching = watchMemory(build.pid!);
  const [status] = await once(build, 'close');
  const peak = stopWatching();
  if (status !== 0) throw new Error(`The build of ${CONTENT_DIR} failed.`);
  const seconds = (performance.now() - started) / 1000;
  return { seconds, line: `${seconds.toFixed(1)} s, in ${peak.toFixed(0)} MB` };
}

export async function benchBuild(): Promise<string[]> {
  const now = await timeBuild(copyContent());
  const larger = await timeBuild(copyContent(['training', 'certifications'], 10));
  const folder = copyContent();
  addExamples(folder, { classes: 300, news: 500 });
  const busier = await timeBuild(folder);
  const lists = (['home', 'class-dates', 'news-and-events', 'how-to-enrol'] as const).map(pageHref);
  const visits = await withSite(TIMED_OUT, (site, browser) => firstVisits(browser, site, lists));
  return [
    'Build, with empty caches',
    `  Today's courses: ${now.line}`,
    `  Ten times the courses: ${larger.line} (${(larger.seconds / now.seconds).toFixed(1)}x the time)`,
    `  300 classes and 500 news items: ${busier.line} (${(busier.seconds / now.seconds).toFixed(1)}x the time)`,
    ...visits.map(
      ({ href, total }) => `    ${decodeURIComponent(href)} ${(total / 1000).toFixed(1)} KB`,
    ),
  ];
}
