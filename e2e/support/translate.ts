import type { Page } from '@playwright/test';
import { expect, hydrate } from './test';

/** What React reports when it finds other words than the ones that it drew. */
export const REDRAWN = /React error #418/;

/** Changes the words as a translator does, but leaves no mark, so that React loads and redraws. */
export async function translateThenHydrate(page: Page) {
  const main = await page.locator('main').elementHandle();
  await page.locator('h1').evaluate((h1) => (h1.textContent = 'Tłumaczenie'));
  await hydrate(page);
  await expect.poll(() => main.evaluate((old) => old.isConnected)).toBe(false);
  await expect(page.locator('h1')).toHaveText('Tłumaczenie');
}
