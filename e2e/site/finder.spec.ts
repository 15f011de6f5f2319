import { manifest } from '../support/built-site';
import { OUT_DIR, PHONE } from '../support/settings';
import { startStaticHost } from '../support/static-host';
import { expect, expectAccessible, expectNoSidewaysScroll, hydrate, test } from '../support/test';
import { translateThenHydrate } from '../support/translate';

test.use(PHONE);

const FINDER = '/Find%20A%20Course/';
const SAVED = `${FINDER}?confidence=new&goal=it+career&time=months`;
const RESULTS = 'Courses that could suit you';

/** Being strict, it also fails if two steps show at once. */
const step = (page) => page.locator('[data-finder] > :visible');
const heading = (page) => step(page).locator('> h2');

async function answer(page, ...labels) {
  for (const name of labels) await step(page).getByRole('link', { name }).click();
}

async function expectSavedResults(page) {
  await expect(heading(page)).toHaveText(RESULTS);
  await expect(heading(page)).toBeInViewport();
  await expect(step(page)).toContainText(/new to computers.*career in IT.*A few months/);
}

let host;
test.beforeAll(async () => (host = await startStaticHost(OUT_DIR)));
test.afterAll(() => host.stop());

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('on a static host, Home answers the first question and two more lead to the form @back', async ({
    page,
  }) => {
    await page.goto(host.url);
    await page.locator(`main a[href^="${FINDER}#"]`).click();
    await expect(heading(page)).toContainText('Question 2 of 3');
    await answer(page, 'career in IT', 'A few months');
    await expectSavedResults(page);
    await expect(step(page)).toContainText('Next start');
    await expect(page.locator('#talk-to-a-person')).toContainText(manifest().forms.contact.phone);
    await step(page).getByRole('link', { name: 'Enrol here' }).first().click();
    await expect(page).toHaveURL(/\?course=.+#apply$/);
    await page.goBack({ waitUntil: 'commit' });
    await expect(heading(page)).toHaveText(RESULTS);
  });

  test('our server opens a saved link', async ({ page }) => {
    await page.goto(SAVED);
    await expectSavedResults(page);
  });

  test('a link to #results starts at the first question', async ({ page }) => {
    await page.goto(`${FINDER}#results`);
    await expect(heading(page)).toContainText('Question 1 of 3');
    await expect(heading(page)).toBeInViewport();
  });
});

test('a static host opens a saved link, and asks again for a made-up answer', async ({ page }) => {
  await page.goto(`${host.url}${FINDER}?confidence=new&goal=constructor&time=any`);
  await expect(heading(page)).toContainText('Question 2 of 3');
  await page.goto(`${host.url}${SAVED}#results`);
  await expectSavedResults(page);
  await page.goBack();
  await expect(heading(page)).toContainText('Question 2 of 3');
});

test('with no signal, a keyboard answers, goes back and changes an answer', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/DISCONNECTED.*_next/);
  await page.goto(FINDER, { waitUntil: 'networkidle' });
  await context.setOffline(true);
  await answer(page, 'I am confident');
  for (const next of ['Question 3 of 3', RESULTS]) {
    await expect(step(page)).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(heading(page)).toContainText(next);
  }
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.goBack();
  await expect(heading(page)).toContainText('Question 3 of 3');
  await expect(step(page)).toBeFocused();
  await answer(page, 'Change answer 1');
  await expect(heading(page)).toContainText('Question 1 of 3');
});

test('the results outlast React, and a jump to another part of the page', async ({ page }) => {
  await page.goto(FINDER);
  await answer(page, 'I am new');
  await hydrate(page);
  await answer(page, 'career in IT', 'A few months');
  await page.evaluate(() => (location.hash = 'main'));
  await expect(page.locator('[data-kept] > h2')).toHaveText(RESULTS);
  await expect(heading(page)).toHaveText(RESULTS);
  await page.evaluate(() => history.go(-3));
  await expect(heading(page)).toContainText('Question 2 of 3');
  await page.goBack();
  await expect(heading(page)).toContainText('Question 1 of 3');
});

test('a translated page keeps its step when React arrives', async ({ page }) => {
  await page.goto(SAVED);
  await translateThenHydrate(page);
  await expect(heading(page)).toHaveText(RESULTS);
  await answer(page, 'Change answer 3', 'A few months');
  await expectSavedResults(page);
});
