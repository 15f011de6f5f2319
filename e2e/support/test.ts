import AxeBuilder from '@axe-core/playwright';
import { expect, test as base, type Page } from '@playwright/test';

export { expect };

/**
 * Playwright's `test`, which also fails on any console error (a CSP violation is one), uncaught
 * exception, cookie or request to another host. List what a test expects in `expectedErrors`.
 */
export const test = base.extend<{ expectedErrors: RegExp[] }>({
  expectedErrors: async ({}, provide) => provide([]),
  context: async ({ context, expectedErrors }, provide) => {
    const errors: string[] = [];
    context.on('weberror', (event) => errors.push(String(event.error())));
    context.on('console', (message) => {
      if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
    });
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1') {
        errors.push(`Third-party request: ${request.url()}`);
      }
    });
    await provide(context);
    expect(errors.filter((error) => !expectedErrors.some((known) => known.test(error)))).toEqual(
      [],
    );
    expect(await context.cookies()).toEqual([]);
  },
});

export async function expectAccessible(page: Page, but: string[] = []) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const axe = but.reduce(
    (builder, selector) => builder.exclude(selector),
    new AxeBuilder({ page }),
  );
  // Legacy mode saves opening a second page for each check. It skips only other origins' frames.
  const { violations } = await axe
    .setLegacyMode()
    .options({ preload: false, resultTypes: ['violations'] })
    .withTags(tags)
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const { scrollWidth, clientWidth } = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return { scrollWidth, clientWidth };
  });
  expect(scrollWidth).toBeLessThanOrEqual(clientWidth);
}

/** Waits until React has taken over every island, and its effects have run. */
export async function hydrated(page: Page) {
  await page.locator('[data-hydrated]').first().waitFor({ state: 'attached' });
  await expect(page.locator('[data-island]:not([data-hydrated])')).toHaveCount(0);
}

/** Reaches for the menu, which loads React, but leaves the focus where it is. */
export async function hydrate(page: Page) {
  await page.locator('[data-island=menu]').dispatchEvent('keyup');
  await hydrated(page);
}

/** Keeps React from arriving, as a slow signal does, until the returned function is called. */
export async function holdScripts(page: Page) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/_next/**/*.js', async (route) => {
    await released;
    await route.continue();
  });
  return release!;
}

/** A value in a course page's Course Info. */
export const fact = (page, label) =>
  page.locator('#course-info dl > div', { hasText: label }).locator('dd').first();

/** Turns on the browser's data saver, on every page from now on. */
export function saveData(page: Page) {
  return page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
}
