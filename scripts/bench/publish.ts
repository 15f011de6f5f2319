/** From a press of Publish until a visitor is served the change. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hrefFor } from '@/lib/routes/addresses';
import { WHOLE_FILE } from '@/server/editor/model/file-form';
import { editHref, PUBLISH_CHANGES_HREF } from '@/server/editor/model/hrefs';
import { WAITING_HREF } from '@/server/office/shell/hrefs';
import { openDatabase } from '@/server/store/database';
import { MINUTE } from '@/server/support/time';
import { signIn } from '@/server/test-support/office';
import { startServer } from '@/server/test-support/server-process';
import { copyContent, timeBuild, TIMED_OUT, watchMemory } from './editing';
import { median } from './median';

const PRESSES = 5;
const MANY = 40;
const MOST_OF_COLD = 0.4;
const PAGE = hrefFor('Training', 'Social Media');

/** Each puts a new word in one file. */
const EDITS = [
  {
    name: 'One word in a course',
    file: 'training/social-media.md',
    edit: (text: string, word: string) => text.replace(/(?<=## Overview\s+)\S+/, word),
  },
  {
    name: 'A notice on every page',
    file: 'site.md',
    edit: (text: string, word: string) => text.replace(/^notice:.*/m, `notice: ${word}`),
  },
];

/** Every course and every policy. A new summary in each changes its page, and a policy's PDF too. */
function manyFiles(content: string): string[] {
  return ['training', 'certifications', 'policies']
    .flatMap((folder) => readdirSync(join(content, folder)).map((name) => `${folder}/${name}`))
    .slice(0, MANY);
}

/** The hidden inputs that say which version a file's screen began from. */
function stateOf(html: string): Record<string, string> {
  const inputs = html.matchAll(/type="hidden" name="(_\w+)" value="([^"]*)"/g);
  return Object.fromEntries([...inputs].map(([, name, value]) => [name, value]));
}

async function until(isDone: () => Promise<boolean> | boolean, log: () => string): Promise<void> {
  const deadline = Date.now() + 5 * MINUTE;
  while (!(await isDone())) {
    if (Date.now() > deadline || log().includes('Not published'))
      throw new Error(`The change did not go live.\n${log()}`);
    await sleep(50);
  }
}

export async function benchPublish(): Promise<string[]> {
  const CONTENT_DIR = copyContent();
  const cold = await timeBuild(CONTENT_DIR);
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'charity-bench-'));
  const { url, pid, output, stop } = await startServer(
    {
      CONTENT_DIR,
      DATA_DIR,
      OUT_DIR: TIMED_OUT,
    },
    { project: '.' },
  );
  const db = await openDatabase(DATA_DIR);
  const peak = watchMemory(pid);
  try {
    const office = await signIn({ url, db });
    const lines = [`Publish to live (median of ${PRESSES})`, `  A cold build: ${cold.line}`];
    let presses = 0;
    const medians: number[] = [];
    for (const { name, file, edit } of EDITS) {
      const times: number[] = [];
      while (times.length < PRESSES) {
        const word = `Word${++presses}x`;
        const screen = await office.get(`${editHref(file)}?text`);
        const text = edit(readFileSync(join(CONTENT_DIR, file), 'utf8'), word);
        const fields = { ...stateOf(screen.html), [WHOLE_FILE]: text, _do: 'publish' };
        const started = performance.now();
        const { status, location } = await office.post(editHref(file), fields);
        if (!location || location.includes('stopped'))
          throw new Error(`Publish gave ${status}, ${location}`);
        await until(async () => (await (await fetch(url + PAGE)).text()).includes(word), output);
        times.push((performance.now() - started) / 1000);
        // The job ends a moment later, and the next press should not be timed waiting for it.
        await until(() => output().split('Published:').length > presses, output);
      }
      const [seconds, slowest] = [median(times), Math.max(...times)];
      medians.push(seconds);
      lines.push(
        `  ${name}: ${seconds.toFixed(1)} s, at worst ${slowest.toFixed(1)} s ` +
          `(${(seconds / cold.seconds).toFixed(2)}x a cold build)`,
      );
    }

    const together: number[] = [];
    while (together.length < PRESSES) {
      const word = `Word${++presses}x`;
      for (const file of manyFiles(CONTENT_DIR)) {
        const text = readFileSync(join(CONTENT_DIR, file), 'utf8');
        const screen = await office.get(`${editHref(file)}?text`);
        const edited = text.replace(/(?<=^summary: )\S+/m, word);
        await office.post(editHref(file), { ...stateOf(screen.html), [WHOLE_FILE]: edited });
      }
      const { html } = await office.get(WAITING_HREF);
      const shown = [...html.matchAll(/name="(shown)" value="([^"]*)"/g)].map((row) =>
        row.slice(1),
      );
      if (shown.length !== MANY) throw new Error(`${shown.length} changes are waiting.`);
      const started = performance.now();
      await office.post(PUBLISH_CHANGES_HREF, shown);
      await until(async () => (await (await fetch(url + PAGE)).text()).includes(word), output);
      together.push((performance.now() - started) / 1000);
      await until(() => output().split('Published:').length > presses, output);
    }
    return [
      ...lines,
      `  ${MANY} changes together: ${median(together).toFixed(1)} s, at worst ${Math.max(...together).toFixed(1)} s ` +
        `(${(median(together) / medians[0]!).toFixed(2)}x one word)`,
      `  The server and its build together: ${peak().toFixed(0)} MB`,
      `  Target: one word in at most ${MOST_OF_COLD}x a cold build, and ${MANY} changes in at most twice one word`,
    ];
  } finally {
    peak();
    db.close();
    await stop();
    rmSync(DATA_DIR, { recursive: true });
  }
}
