/** From a keystroke in the office's editor until the check's mark, or the preview, shows it. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Locator, type Page } from '@playwright/test';
import { editHref } from '@/server/editor/model/hrefs';
import { openDatabase } from '@/server/store/database';
import { signIn } from '@/server/test-support/office';
import { startServer } from '@/server/test-support/server-process';
import { addExamples } from '../demo/example-content';
import { findChromium } from '../support/programs';
import { copyContent, watchMemory } from './editing';
import { median } from './median';

const KEYSTROKES = 15;
const FILES = {
  'A course': 'training/social-media.md',
  'A policy': 'policies/child-protection.md',
};

/** Adds a letter at a time to `start`, and times each until `shown` holds it. */
async function timeTyping(
  page: Page,
  field: string,
  start: string,
  shown: Locator,
): Promise<string> {
  const times: number[] = [];
  const input = page.locator(`[name=${field}]`);
  await input.evaluate((element) => (element.closest('details')!.open = true));
  const before = await input.inputValue();
  await input.fill(start);
  await shown.getByText(start).first().waitFor();
  for (let typed = start; times.length < KEYSTROKES;) {
    typed += 'x';
    // Watched inside the page, since Playwright's own waiting looks only now and then.
    const seenAt = shown.evaluate(
      (element, words) =>
        new Promise<number>((resolve) => {
          const watcher = new MutationObserver(
            () => element.textContent!.includes(words) && resolve(Date.now()),
          );
          watcher.observe(element, { subtree: true, childList: true, characterData: true });
        }),
      typed,
    );
    await page.waitForTimeout(200);
    const pressedAt = Date.now();
    await page.keyboard.press('x');
    times.push((await seenAt) - pressedAt);
  }
  await input.fill(`${before} `);
  return `${median(times).toFixed(0)} ms, at worst ${Math.max(...times)} ms`;
}

async function timeEditor(OUT_DIR: string, CONTENT_DIR: string): Promise<string[]> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'charity-bench-'));
  const server = await startServer({ CONTENT_DIR, DATA_DIR, OUT_DIR });
  const [db, browser] = [
    await openDatabase(DATA_DIR),
    await chromium.launch({ executablePath: findChromium() }),
  ];
  const peak = watchMemory(server.pid, 2000);
  try {
    const { cookie } = await signIn({ url: server.url, db });
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      extraHTTPHeaders: { cookie },
    });
    const lines: string[] = [];
    for (const [name, path] of Object.entries(FILES)) {
      await page.goto(server.url + editHref(path));
      const preview = page.frameLocator('iframe').locator('html');
      lines.push(
        `    ${name}, to the preview: ${await timeTyping(page, 'summary', 'Typed', preview)}`,
      );
      lines.push(
        `    ${name}, to a mark: ${await timeTyping(page, 'order', 'wrong', page.locator('#order-marks'))}`,
      );
      await page.locator('[name=summary]').fill('Left waiting.');
      await page.getByText('Kept, not published').waitFor();
    }
    return [...lines, `    The server and its checking process together: ${peak().toFixed(0)} MB`];
  } finally {
    peak();
    db.close();
    await Promise.all([browser.close(), server.stop()]);
    rmSync(DATA_DIR, { recursive: true });
  }
}

export async function benchTyping(outDir: string): Promise<string[]> {
  const today = await timeEditor(outDir, copyContent());
  const folder = copyContent();
  addExamples(folder, { classes: 300, news: 500 });
  return [
    `Typing in the office (median of ${KEYSTROKES} keystrokes; target 300 ms)`,
    ...["  Today's content", ...today],
    ...['  With 300 classes and 500 news items', ...(await timeEditor(outDir, folder))],
  ];
}
