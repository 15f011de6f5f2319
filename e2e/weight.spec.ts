import { measureVisit, median } from '../scripts/bench/visit';
import { builtPages, INTERACTIVE } from './support/built-site';
import { PHONE } from './support/settings';
import { expect, hydrated, test } from './support/test';

test.use(PHONE);

const reading = builtPages().filter((href) => !INTERACTIVE.includes(href));

test('a first visit to a reading page is light, and has no framework', async ({
  browser,
  baseURL,
}) => {
  test.setTimeout(300_000);
  const visits = [];
  for (const href of reading) {
    const context = await browser.newContext(PHONE);
    visits.push({ href, ...(await measureVisit(await context.newPage(), baseURL + href)) });
    await context.close();
  }
  expect(visits.filter(({ total, scripts }) => total > 60_000 || scripts > 0)).toEqual([]);
  expect(median(visits.map(({ total }) => total))).toBeLessThanOrEqual(45_000);
  expect(median(visits.map(({ html }) => html))).toBeLessThanOrEqual(14_000);
});

test('each further page is lighter still', async ({ page, baseURL }) => {
  test.setTimeout(300_000);
  const totals = [];
  for (const href of reading) totals.push((await measureVisit(page, baseURL + href)).total);
  expect(median(totals.slice(1))).toBeLessThanOrEqual(20_000);
});

for (const href of INTERACTIVE) {
  test(`${decodeURI(href)} loads React at once, within its budget`, async ({ page, baseURL }) => {
    const { total } = await measureVisit(page, baseURL + href);
    await hydrated(page);
    expect(total).toBeLessThanOrEqual(180_000);
  });
}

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
