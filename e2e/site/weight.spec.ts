import { INTERACTIVE } from '@/scripts/bench/browser';
import {
  BUDGETS,
  firstVisits,
  FORM_HREFS,
  FORM_IN_USE_BUDGET,
  formInUseBytes,
  journeyBytes,
  MEDIAN_BUDGET,
  visitInTurn,
} from '@/scripts/bench/bytes';
import { median } from '@/scripts/bench/median';
import { builtPages } from '../support/built-site';
import { PHONE } from '../support/settings';
import { expect, test } from '../support/test';

test.use(PHONE);

const reading = builtPages().filter((href) => !INTERACTIVE.includes(href));

test('a first visit to a reading page is light, and has no framework', async ({
  browser,
  baseURL,
}) => {
  test.slow();
  const visits = await firstVisits(browser, baseURL, reading);
  expect(visits.filter(({ total, scripts }) => total > 60_000 || scripts > 0)).toEqual([]);
  expect(median(visits.map(({ total }) => total))).toBeLessThanOrEqual(MEDIAN_BUDGET);
  expect(median(visits.map(({ html }) => html))).toBeLessThanOrEqual(14_000);
});

test('each further page is lighter still', async ({ browser, baseURL }) => {
  test.slow();
  const [, ...further] = await visitInTurn(browser, baseURL, reading);
  expect(median(further.map(({ total }) => total))).toBeLessThanOrEqual(20_000);
});

for (const { name, most, hrefs } of BUDGETS) {
  test(`${name} costs at most ${most / 1000} KB`, async ({ browser, baseURL }) => {
    expect(await journeyBytes(browser, baseURL, hrefs)).toBeLessThanOrEqual(most);
  });
}

for (const href of FORM_HREFS) {
  test(`${decodeURIComponent(href)} in use costs at most ${FORM_IN_USE_BUDGET / 1000} KB`, async ({
    browser,
    baseURL,
  }) => {
    expect(await formInUseBytes(browser, baseURL, href)).toBeLessThanOrEqual(FORM_IN_USE_BUDGET);
  });
}
