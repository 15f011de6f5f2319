import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { hrefFor } from '@/lib/routes/addresses';
import { startPreview } from '../preview/test-support/start-preview';
import { findChromium } from '../support/programs';
import { copyContent } from './copy-content';
import { median } from './median';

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
