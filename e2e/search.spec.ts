import { manifest } from './support/built-site';
import { expect, expectAccessible, hydrate, test } from './support/test';

const results = (page) => page.locator('[data-search] ol a');

for (const [query, wanted] of Object.entries({
  'A+': '/Certifications/A%2B/',
  'security plus': '/Certifications/Security%2B/',
  'SY0-701': '/Certifications/Security%2B/',
  excel: '#unit-spreadsheet-software',
  'free data': '/Projects/#national-databank',
  safeguarding: '/Child%20Protection/',
  'IT Fundamentals': '/Certifications/ITF%2B/',
  'how much': '/Course%20List%20And%20Fees/',
})) {
  test(`"${query}", typed in the header, finds its page in the first three`, async ({ page }) => {
    await page.goto('/');
    await page.getByRole('searchbox').fill(query);
    await page.keyboard.press('Enter');
    await expect(results(page).first()).toBeVisible();
    const hrefs = await results(page).evaluateAll((links) => links.map((link) => link.href));
    expect(hrefs.slice(0, 3)).toContainEqual(expect.stringContaining(wanted));
    await expect(page.locator('main').getByRole('searchbox')).toHaveValue(query);
  });
}

test('results are announced, are accessible and outlast hydration', async ({ page }) => {
  await page.goto('/Search/?q=network');
  await expect(page.getByRole('status')).toContainText('results for “network”');
  const before = await results(page).allInnerTexts();
  await hydrate(page);
  await expect(results(page)).toHaveText(before);
  await expect(page.locator('main').getByRole('searchbox')).toHaveValue('network');
  await expectAccessible(page);
});

test('words found only in the footer do not match every page', async ({ page }) => {
  await page.goto('/Search/?q="short-course provider"');
  await expect(page.getByRole('status')).toContainText('for “');
  expect(await results(page).count()).toBeLessThan(3);
});

test('with no result, it offers the finder and the phone, and the words stay text', async ({
  page,
}) => {
  await page.goto('/Search/?q=<i>zzqxv</i>');
  await expect(page.getByRole('status')).toHaveText('No results for “<i>zzqxv</i>”');
  await expect(page.locator('main a[href="/Find%20A%20Course/"]')).toBeVisible();
  await expect(
    page.locator('main').getByRole('link', { name: manifest().forms.contact.phone }),
  ).toBeVisible();
  await expectAccessible(page);
});

test('the index is fetched only for a search, and a lost signal says so', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED.*pagefind/);
  let fetches = 0;
  await page.route('**/pagefind/**', (route) => (fetches++, route.abort()));
  await page.goto('/');
  await hydrate(page);
  await page.goto('/Search/');
  expect(fetches).toBe(0);
  await page.goto('/Search/?q=cloud');
  await expect(page.getByText('Search needs JavaScript and an internet connection')).toBeVisible();
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('it offers other ways to look', async ({ page }) => {
    await page.goto('/Search/?q=cloud');
    await expect(page.locator('main').getByRole('link', { name: 'short courses' })).toBeVisible();
  });
});
