import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, today } from '@/lib/model/dates';
import { pageHref } from '@/lib/model/fixed-pages';
import type { ClassDetails, SiteManifest } from '@/lib/model/manifest';
import { followSite } from '@/server/enrolment/follow-site';
import { addRecord } from '@/server/enrolment/save';
import * as steps from '@/server/enrolment/steps';
import { toldByForm } from '@/server/enrolment/told';
import { readManifest } from '@/server/site/snapshot';
import { openDatabase } from '@/server/store/database';
import { DAY } from '@/server/support/time';
import { signIn } from '@/server/test-support/office';
import { startServer } from '@/server/test-support/server-process';
import { exampleApplication } from '../demo/example-forms';
import { median } from './median';
import { memory, withScratchStore } from './receiver';

const FORMS = 100_000;
const CLASSES = 200;
const ROUNDS = 15;
const SLOWEST_MS = 200;
const SLOWEST_REPORT_MS = 500;
const MOST_MEGABYTES = 300;

/** Four thousand classes of 25 would not fit in a year, so there are 200 of 500 people. */
function withClasses(site: SiteManifest): SiteManifest {
  const course = site.forms.options.coursename.options[0]!.value;
  const classes = Array.from({ length: CLASSES }, (_, index): ClassDetails => {
    const { iso, text } = addDays(today(), 2 * index - 330);
    return {
      name: `class-${index}`,
      course,
      label: text,
      starts: iso,
      until: iso,
      full: false,
      places: 12,
    };
  });
  return { ...site, classes };
}

/** All in the last eleven months, so that the year's report must count every one. */
async function fill(dataDir: string, outDir: string): Promise<void> {
  const site = await readManifest(outDir);
  const now = Date.now();
  await withScratchStore(dataDir, (store) =>
    store.commit(() => {
      followSite(store, site);
      for (let index = 0; index < FORMS; index++) {
        const came = Math.round(now - 330 * DAY * (1 - index / FORMS));
        const item = site.classes![Math.floor((CLASSES * index) / FORMS)]!;
        const { answers, ...post } = exampleApplication(index, site, 90);
        const reference = addRecord(
          store,
          { ...post, answers: { ...answers, class: item.name }, told: toldByForm(item) },
          came,
        );
        if (index % 3 === 0)
          steps.tell(store, { reference, who: 'Jo Example', now: came }, 'place');
      }
    }),
  );
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Times a public page over and over, for as long as the work takes. */
async function publicPageDuring(url: string, work: Promise<unknown>): Promise<string> {
  let finished = false;
  const times: number[] = [];
  const visiting = (async () => {
    while (!finished) {
      times.push(await timed(async () => (await fetch(url + pageHref('about-us'))).arrayBuffer()));
      await sleep(10);
    }
  })();
  await Promise.all([work.finally(() => (finished = true)), visiting]);
  return `${median(times).toFixed(0)} ms, at worst ${Math.max(...times).toFixed(0)} ms`;
}

export async function benchOffice(builtDir: string): Promise<string[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'charity-bench-'));
  const [dataDir, outDir] = [join(scratch, 'data'), join(scratch, 'out')];
  cpSync(builtDir, outDir, { recursive: true });
  writeFileSync(
    join(outDir, 'site.json'),
    JSON.stringify(withClasses(await readManifest(builtDir))),
  );
  await fill(dataDir, outDir);
  const { url, pid, stop } = await startServer({ OUT_DIR: outDir, DATA_DIR: dataDir });
  const db = await openDatabase(dataDir);
  try {
    const office = await signIn({ url, db });
    const screens = [
      ['To do', () => office.get('/office/'), 'Sample'],
      ['The list', () => office.get('/office/forms'), 'Example'],
      ['A search', () => office.submit('/office/forms', { search: 'amina23@' }), 'Amina'],
      ["A year's report", () => office.get('/office/report'), FORMS.toLocaleString('en-GB')],
    ] as const;
    const lines = [
      `The office (${FORMS} applications in one year, in ${CLASSES} classes; median of ${ROUNDS})`,
    ];
    await publicPageDuring(url, sleep(1000));
    lines.push(
      `  A public page, with the office idle: ${await publicPageDuring(url, sleep(1000))}`,
    );
    for (const [name, open, expected] of screens) {
      if (!(await open()).html.includes(expected)) throw new Error(`${name} lacks "${expected}"`);
      const times: number[] = [];
      const rounds = async (): Promise<void> => {
        while (times.length < ROUNDS) times.push(await timed(open));
      };
      const meanwhile = await publicPageDuring(url, rounds());
      lines.push(
        `  ${name}: ${median(times).toFixed(0)} ms (a public page meanwhile: ${meanwhile})`,
      );
    }
    return [
      ...lines,
      `  The server's memory: ${memory(pid).toFixed(0)} MB`,
      `  Targets: the report within ${SLOWEST_REPORT_MS} ms and the rest within ${SLOWEST_MS} ms, in under ${MOST_MEGABYTES} MB`,
    ];
  } finally {
    db.close();
    await stop();
    rmSync(scratch, { recursive: true });
  }
}
