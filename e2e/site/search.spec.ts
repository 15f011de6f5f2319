/** What a search finds is tested in lib/search. */
import { manifest, readBuilt } from '../support/built-site';
import { PHONE } from '../support/settings';
import { expect, expectAccessible, hydrate, test } from '../support/test';
import { translateThenHydrate } from '../support/translate';

const results = (page) => page.locator('[data-search] ol a');
const box = (page) => page.locator('main').getByRole('searchbox');
const status = (page) => page.locator('[data-search]').getByRole('status');

async function searchAgain(page, words) {
  await box(page).fill(words);
  await box(page).press('Enter');
}

async function expectFinderAndPhone(page) {
  const { phone } = manifest().forms.contact;
  await expect(page.locator('main a[href="/Find%20A%20Course/"]:visible')).toHaveCount(1);
  await expect(page.locator('main').getByRole('link', { name: phone }).first()).toBeVisible();
}

test('a misspelt word in the header finds its pages, and says which word was used', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('searchbox').fill('compter');
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('We looked for “computer” instead of “compter”.');
  await expect(results(page).first()).toBeVisible();
  await expect(box(page)).toHaveValue('compter');
  await expectFinderAndPhone(page);
  await expectAccessible(page);
});

test('an ordinary word is not corrected', async ({ page }) => {
  await page.goto('/Search/?q=commuter');
  await expect(status(page)).toHaveText('No results for “commuter”');
});

test('every result is listed', async ({ page }) => {
  await page.goto('/Search/?q=computer');
  await expect(status(page)).toContainText(/^\d+ results/);
  const count = parseInt(await status(page).innerText());
  expect(count).toBeGreaterThan(10);
  await expect(results(page)).toHaveCount(count);
});

test('a second search needs no signal, and Back brings the first again', async ({
  page,
  context,
}) => {
  await page.goto('/Search/?q=computer', { waitUntil: 'networkidle' });
  await expect(results(page).first()).toBeVisible();
  const first = await results(page).allInnerTexts();
  await context.setOffline(true);
  await searchAgain(page, 'A+');
  await expect(results(page).first()).toHaveAttribute('href', '/Certifications/A%2B/');
  await expect(page).toHaveURL(/\?q=A%2B$/);
  await page.goBack();
  await expect(results(page)).toHaveText(first);
  await expect(box(page)).toHaveValue('computer');
});

for (const [event, happen] of Object.entries({
  'React’s arrival': hydrate,
  'React’s arrival on a translated page': translateThenHydrate,
})) {
  test(`results outlast ${event}`, async ({ page }) => {
    await page.goto('/Search/?q=computer');
    await expect(results(page).first()).toBeVisible();
    const before = await results(page).allInnerTexts();
    await happen(page);
    await expect(results(page)).toHaveText(before);
    await expect(box(page)).toHaveValue('computer');
    await expect(page.locator('[data-search] [data-tone=caution]')).toBeHidden();
    await searchAgain(page, 'zzqxv');
    await expect(status(page)).toHaveText('No results for “zzqxv”');
    await page.goBack();
    await expect(results(page)).toHaveText(before);
  });
}

test('with no result, it offers the finder and the phone, and the words stay text', async ({
  page,
}) => {
  await page.goto('/Search/?q=<i>zzqxv</i>');
  await expect(status(page)).toHaveText('No results for “<i>zzqxv</i>”');
  await expectFinderAndPhone(page);
  await expectAccessible(page);
});

test('the index is fetched only for a search; a failed download says so, and is tried again', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/search\.json/);
  const failures = [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 503, body: '[]' }),
    (route) => route.fulfill({ body: '<h1>Sign in to this Wi-Fi</h1>' }),
  ];
  await page.route('**/search.json', (route) => failures.shift()?.(route) ?? route.continue());
  await page.goto('/Search/', { waitUntil: 'networkidle' });
  for (const left of [2, 1, 0]) {
    await searchAgain(page, 'computer');
    await expect(status(page)).toContainText('could not load');
    expect(failures).toHaveLength(left);
  }
  await expectFinderAndPhone(page);
  await searchAgain(page, 'computer');
  await expect(results(page).first()).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a unit’s result lands with its course’s name and Enrol here in view', async ({ page }) => {
    const entries = JSON.parse(readBuilt('/search.json'));
    const unit = entries.findLast(({ href }) => href.includes('#unit-'));
    const course = entries.find(({ href }) => href === unit.href.split('#')[0]);
    await page.goto(`/Search/?q=${encodeURIComponent(unit.title)}`);
    await page.locator(`main a[href="${unit.href}"]`).click();
    const bar = page.locator('p', { hasText: `Units of ${course.title}` });
    await expect(bar.getByRole('link', { name: 'Enrol here' })).toBeInViewport({ ratio: 1 });
    await expect(page.locator(':target h4')).toBeInViewport({ ratio: 1 });
    const { y, height } = await bar.boundingBox();
    expect((await page.locator(':target').boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  });
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('it offers other ways to look', async ({ page }) => {
    await page.goto('/Search/?q=cloud');
    await expect(page.locator('main a[href="/Training/"]')).toBeVisible();
    await expectFinderAndPhone(page);
  });
});
