import type { Page } from '@playwright/test';
import { expect, hydrate } from './test';

/** What React reports when it finds other words than the ones that it drew. */
export const REDRAWN = /React error #418/;

/** Changes the words as a translator does, but leaves no mark, so that React loads and redraws. */
export async function translateThenHydrate(page: Page) {
  const heading = await page.locator('h1').elementHandle();
  await heading.evaluate((h1) => (h1.textContent = 'Tłumaczenie'));
  await hydrate(page);
  await expect.poll(() => heading.evaluate((h1) => h1.isConnected)).toBe(false);
}
