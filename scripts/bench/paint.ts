import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { pageFile } from '@/lib/build/files';
import { startServer } from '@/server/test-support/server-process';
import { EACH_KIND, PHONE, withSite } from './browser';
import { median } from './median';

const RUNS = 5;
const POOR_SIGNAL = {
  offline: false,
  latency: 400,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};

interface Paint {
  largest: number;
  shift: number;
}

function copyWithoutScripts(outDir: string): string {
  const copy = `${outDir}-no-scripts`;
  rmSync(copy, { recursive: true, force: true });
  cpSync(outDir, copy, { recursive: true });
  for (const file of EACH_KIND.map((href) => join(copy, pageFile(href)))) {
    const html = readFileSync(file, 'utf8').replace(/<script.*?<\/script>/gs, '');
    writeFileSync(file, html);
    writeFileSync(`${file}.br`, brotliCompressSync(html));
  }
  return copy;
}

/** As text, since tsx adds helper calls to a function that the browser would not have. */
const READ_PAINT = `{
  const entries = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  ({
    largest: entries('largest-contentful-paint').at(-1).startTime,
    shift: entries('layout-shift').reduce((sum, { value }) => sum + value, 0),
  });
}`;

async function paint(browser: Browser, url: string): Promise<Paint> {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', POOR_SIGNAL);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url, { waitUntil: 'networkidle' });
  const result = await page.evaluate<Paint>(READ_PAINT);
  await page.close();
  return result;
}

export function benchPaint(outDir: string): Promise<string[]> {
  return withSite(outDir, async (site, browser) => {
    const bare = await startServer({ OUT_DIR: copyWithoutScripts(outDir) });
    const lines = [
      `Largest paint at 400 kbit/s, 400 ms, 4x CPU (median of ${RUNS}), and worst layout shift`,
    ];
    try {
      for (const href of EACH_KIND) {
        const ours: Paint[] = [];
        const theirs: Paint[] = [];
        for (let run = 0; run < RUNS; run++) {
          ours.push(await paint(browser, site + href));
          theirs.push(await paint(browser, bare.url + href));
        }
        const [time = 0, least = 0] = [ours, theirs].map((runs) =>
          median(runs.map(({ largest }) => largest)),
        );
        const shift = Math.max(...ours.map(({ shift }) => shift));
        lines.push(
          `  ${decodeURIComponent(href)} ${time.toFixed(0)} ms, ${(time / least).toFixed(2)}x no scripts, shift ${shift.toFixed(3)}`,
        );
      }
    } finally {
      await bare.stop();
    }
    return lines;
  });
}
