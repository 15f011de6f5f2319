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
import { expect, hydrate, hydrated, setConnection } from '../support/test';
import { REDRAWN } from '../support/translate';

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
    await page.getByRole('button', { name: 'Menu' }).tap();
    await menuButton(page).tap();
    expect(await fetching(page)).toBe(0);
    await field(page, 'fname').tap();
    await hydrated(page);
  });
});

for (const [situation, connection, change] of [
  ['with Save-Data', { saveData: true }, ''],
  ['on a slow connection', { effectiveType: '3g' }, ''],
  [
    'once Chrome has translated the page',
    {},
    'document.documentElement.classList.add("translated-rtl")',
  ],
  ['once its language has changed', {}, 'document.documentElement.lang = "pl"'],
  [
    'once its words have changed',
    {},
    'document.querySelector("[data-menu] a").textContent = "Dom"',
  ],
] as const) {
  test(`React never loads ${situation}`, async ({ page }) => {
    await setConnection(page, connection);
    await page.goto(ENQUIRY.address);
    await page.evaluate(change);
    await field(page, 'fname').click();
    await menuButton(page).hover();
    await expect(menuButton(page)).toHaveAttribute('aria-expanded', 'true');
    expect(await fetching(page)).toBe(0);
  });
}

test('if React cannot be fetched, the page carries on without it', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/_next/static/pages/*', (route) => route.abort());
  await page.goto('/');
  await Promise.all([page.waitForEvent('requestfailed'), menuButton(page).hover()]);
  await expect(page.locator('[data-dropdown] a').first()).toBeVisible();
  await expect(page.locator('h1')).toBeVisible();
});

test('“almost ready” outlives a translation that React does not expect', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/, REDRAWN);
  await page.goto('/Training/Basket Weaving/');
  await page
    .locator('main h2')
    .first()
    .evaluate((heading) => (heading.textContent = 'Od czego zacząć'));
  await hydrate(page);
  await expect(page.getByText('Od czego zacząć')).toBeVisible();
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
