import { INTERACTIVE } from '../scripts/bench/browser';
import { firstVisits, visitInTurn } from '../scripts/bench/bytes';
import { median } from '../scripts/bench/median';
import { builtPages } from './support/built-site';
import { PHONE } from './support/settings';
import { expect, hydrated, test } from './support/test';

test.use(PHONE);

const reading = builtPages().filter((href) => !INTERACTIVE.includes(href));

test('a first visit to a reading page is light, and has no framework', async ({
  browser,
  baseURL,
}) => {
  test.slow();
  const visits = await firstVisits(browser, baseURL, reading);
  expect(visits.filter(({ total, scripts }) => total > 60_000 || scripts > 0)).toEqual([]);
  expect(median(visits.map(({ total }) => total))).toBeLessThanOrEqual(45_000);
  expect(median(visits.map(({ html }) => html))).toBeLessThanOrEqual(14_000);
});

test('each further page is lighter still', async ({ browser, baseURL }) => {
  test.slow();
  const [, ...further] = await visitInTurn(browser, baseURL, reading);
  expect(median(further.map(({ total }) => total))).toBeLessThanOrEqual(20_000);
});

test('the forms and the finder load React at once, within their budget', async ({
  browser,
  baseURL,
}) => {
  for (const { href, total, scripts } of await firstVisits(browser, baseURL, INTERACTIVE)) {
    expect(scripts, href).toBeGreaterThan(0);
    expect(total, href).toBeLessThanOrEqual(180_000);
  }
});

test('tapping and typing on a phone fetch no framework, but a mouse does', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await page.goto('/');
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('searchbox').tap();
  await page.keyboard.type('cloud');
  await page.waitForLoadState('networkidle');
  expect(scripts).toEqual([]);
  await page.mouse.move(50, 50);
  await hydrated(page);
});

test('if React cannot be fetched, the page carries on without it', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/_next/static/pages/*', (route) => route.abort());
  await page.goto('/');
  await Promise.all([page.waitForEvent('requestfailed'), page.keyboard.press('Shift')]);
  await page.getByRole('button', { name: 'Menu' }).tap();
  await expect(page.locator('header').getByRole('link', { name: 'Projects' })).toBeVisible();
  await expect(page.locator('h1')).toHaveText('Empowering you in IT');
});
