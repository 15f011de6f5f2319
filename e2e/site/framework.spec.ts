/** React only ever improves a page: when it loads, when it never does, and on old phones. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { parse } from 'acorn';
import { listFiles } from '@/lib/build/files';
import {
  ENQUIRY,
  expectStoredOnce,
  field,
  fillIn,
  sendButton,
  startOn,
  test,
} from '../support/forms';
import { OUT_DIR, PHONE } from '../support/settings';
import { expect, hydrate, hydrated, saveData } from '../support/test';
import { translate } from '../support/translate';

/** The loader adds one in the same instant that it decides to fetch React. */
const fetching = (page: Page) => page.locator('script[src]').count();
const menuButton = (page: Page) => page.locator('[data-dropdown] summary').first();

test('a mouse or keys elsewhere fetch no framework, but reaching for the menu does', async ({
  page,
}) => {
  await page.goto(ENQUIRY.address);
  await page.locator('h1').hover();
  await page.keyboard.press('Tab');
  await page.getByRole('searchbox').click();
  await page.keyboard.type('cloud');
  expect(await fetching(page)).toBe(0);
  await menuButton(page).hover();
  await hydrated(page);

  await page.reload();
  await menuButton(page).press('Enter');
  await hydrated(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('tapping the menu fetches no framework, but starting on a form does', async ({ page }) => {
    await page.goto(ENQUIRY.address);
    await page.locator('summary', { hasText: 'Menu' }).tap();
    await menuButton(page).tap();
    expect(await fetching(page)).toBe(0);
    await field(page, 'fname').tap();
    await hydrated(page);
  });
});

test('React never loads with Save-Data', async ({ page }) => {
  await saveData(page);
  await page.goto(ENQUIRY.address);
  await field(page, 'fname').click();
  await menuButton(page).hover();
  await expect(page.locator('[data-dropdown] a').first()).toBeVisible();
  expect(await fetching(page)).toBe(0);
});

test('the site has one script file, and nothing of Next’s runtime or its copy of a page', () => {
  const files = listFiles(OUT_DIR);
  expect(files.filter((file) => file.endsWith('.js'))).toEqual([
    expect.stringMatching(/islands-\w+\.js$/),
  ]);
  expect(files.filter((file) => file.endsWith('.txt') && file.includes('/'))).toEqual([]);
  for (const file of files.filter((each) => each.endsWith('.html'))) {
    expect(readFileSync(join(OUT_DIR, file), 'utf8')).not.toContain('__next_f');
  }
});

test('if React cannot be fetched, the page carries on without it', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/_next/static/islands-*', (route) => route.abort());
  await page.goto('/');
  await Promise.all([page.waitForEvent('requestfailed'), menuButton(page).hover()]);
  await expect(page.locator('[data-dropdown] a').first()).toBeVisible();
  await expect(page.locator('h1')).toBeVisible();
});

test('“almost ready” and its translation outlive React’s arrival', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  await page.goto('/Training/Basket Weaving/');
  await translate(page);
  await hydrate(page);
  await expect(page.locator('main h2').first()).toContainText('«');
  await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleName(/almost ready/);
});

test.describe('for Chrome 80 and iOS 14', () => {
  const built = (ending: string) =>
    listFiles(OUT_DIR)
      .filter((file) => file.endsWith(ending))
      .map((file) => readFileSync(join(OUT_DIR, file), 'utf8'));
  const inPages = (pattern: RegExp) => [
    ...new Set(
      built('.html').flatMap((html) => [...html.matchAll(pattern)].map(([, text]) => text)),
    ),
  ];

  test('every script parses as ES2020', () => {
    const inline = inPages(/<script(?![^>]*json)[^>]*>(.*?)<\/script>/gs);
    expect(inline.length).toBeGreaterThan(2);
    for (const code of [...inline, ...built('.js')]) {
      parse(code, { ecmaVersion: 2020 });
      // It is ES2018, but Safari could not parse it until 16.4.
      expect(code.match(/.{0,40}\(\?<[=!].{0,40}/)).toBeNull();
    }
  });

  test('no style depends on what they would drop', () => {
    // `:lang(ae)` is how Next rewrites `inset-inline-start`, and Chrome 80 drops that too.
    const newer =
      /@(layer|container|scope)|@media[^{]*[<>]|[{;]&|(color-mix|oklch|light-dark)\(|\d[dsl]v[hw]|subgrid|:where\(|:lang\(ae\)|[{;](inset[\w-]*|(margin|padding|border)-(inline|block)|translate|rotate|scale):/g;
    const styles = inPages(/<style[^>]*>(.*?)<\/style>/gs).join('');
    expect(styles).toContain('.button');
    expect([...new Set(styles.match(newer))]).toEqual([]);
  });

  test('a form is sent without the functions that they lack', async ({ page, office }) => {
    await page.addInitScript(() => {
      for (const [owner, names] of [
        [
          window,
          'structuredClone reportError WeakRef FinalizationRegistry AggregateError requestIdleCallback BroadcastChannel navigation',
        ],
        [Array.prototype, 'at findLast findLastIndex toSorted toReversed toSpliced with'],
        [String.prototype, 'at replaceAll'],
        [Object, 'hasOwn groupBy'],
        [Promise, 'any withResolvers'],
        [URL, 'canParse parse'],
        [URLSearchParams.prototype, 'size'],
        [AbortSignal, 'timeout any'],
        [Crypto.prototype, 'randomUUID'],
        [Element.prototype, 'replaceChildren checkVisibility'],
        [HTMLFormElement.prototype, 'requestSubmit'],
      ] as const) {
        for (const name of names.split(' ')) delete owner[name];
      }
    });
    const answers = ENQUIRY.answers();
    await startOn(page, ENQUIRY.address);
    await sendButton(page).click();
    await fillIn(page, answers);
    await sendButton(page).click();
    await expectStoredOnce(page, office, answers);
  });
});
