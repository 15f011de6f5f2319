import type { Browser, Page } from '@playwright/test';
import { listPages } from '@/lib/build/files';
import { pageHref } from '@/lib/model/fixed-pages';
import { hrefFor } from '@/lib/routes/addresses';
import { INTERACTIVE, PHONE, withSite } from './browser';
import { median } from './median';

/** Bytes on the wire, headers included. */
export interface Visit {
  href: string;
  total: number;
  html: number;
  scripts: number;
}

/** Opens a page, fetches even the pictures far down it, and counts until the network is quiet. */
async function visit(page: Page, site: string, href: string, startsForm = false): Promise<Visit> {
  const counted: Visit = { href, total: 0, html: 0, scripts: 0 };
  const types = new Map<string, string>();
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  session.on('Network.responseReceived', ({ requestId, response }) =>
    types.set(requestId, response.mimeType),
  );
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength: bytes }) => {
    counted.total += bytes;
    if (types.get(requestId) === 'text/html') counted.html += bytes;
    if (types.get(requestId)?.includes('javascript')) counted.scripts += bytes;
  });
  await page.goto(site + href);
  await page
    .locator('img')
    .evaluateAll((images: HTMLImageElement[]) =>
      Promise.all(images.map((image) => Object.assign(image, { loading: 'eager' }).decode())),
    );
  if (startsForm) {
    await page.locator('[data-form] .form-control').first().focus();
    await page.locator('[data-island=form][data-hydrated]').waitFor();
  }
  await page.waitForLoadState('networkidle');
  await session.detach();
  return counted;
}

/** One after another, on one phone that starts with an empty cache. */
export async function visitInTurn(
  browser: Browser,
  site: string,
  hrefs: string[],
): Promise<Visit[]> {
  const page = await browser.newPage(PHONE);
  const visits = [];
  for (const href of hrefs) visits.push(await visit(page, site, href));
  await page.close();
  return visits;
}

/** Each on a phone with an empty cache. */
export async function firstVisits(
  browser: Browser,
  site: string,
  hrefs: string[],
): Promise<Visit[]> {
  const visits = [];
  for (const href of hrefs) visits.push(...(await visitInTurn(browser, site, [href])));
  return visits;
}

/** The most bytes for each journey, on a phone that starts with an empty cache. */
export const BUDGETS = [
  { name: 'The finder', most: 45_000, hrefs: [pageHref('find-a-course')] },
  { name: 'The enquiry form, untouched', most: 36_000, hrefs: [pageHref('contact-us')] },
  { name: 'The application form, untouched', most: 36_000, hrefs: [pageHref('how-to-enrol')] },
  { name: 'The call-back form, untouched', most: 36_000, hrefs: [pageHref('call-me-back')] },
  { name: 'A search', most: 85_000, hrefs: [`${pageHref('search')}?q=excel`] },
  {
    name: 'Home, the finder, a course, then the form',
    most: 125_000,
    hrefs: [
      pageHref('home'),
      pageHref('find-a-course'),
      hrefFor('Certifications', 'A+'),
      `${pageHref('how-to-enrol')}?course=A%2B#apply`,
    ],
  },
];
export const MEDIAN_BUDGET = 35_000;

export const FORM_HREFS = [
  pageHref('contact-us'),
  pageHref('how-to-enrol'),
  pageHref('call-me-back'),
];
export const FORM_IN_USE_BUDGET = 115_000;

/** A first visit on which the form is started, which fetches React. */
export async function formInUseBytes(
  browser: Browser,
  site: string,
  href: string,
): Promise<number> {
  const page = await browser.newPage(PHONE);
  const { total } = await visit(page, site, href, true);
  await page.close();
  return total;
}

export async function journeyBytes(
  browser: Browser,
  site: string,
  hrefs: string[],
): Promise<number> {
  return (await visitInTurn(browser, site, hrefs)).reduce((sum, { total }) => sum + total, 0);
}

export function benchBytes(outDir: string): Promise<string[]> {
  const reading = listPages(outDir).filter((href) => !INTERACTIVE.includes(href));
  const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  const line = ({ href, total }: Visit): string => `${decodeURIComponent(href)} ${kb(total)}`;
  return withSite(outDir, async (site, browser) => {
    const first = await firstVisits(browser, site, reading);
    const further = (await visitInTurn(browser, site, reading)).slice(1);
    const journeys = [];
    for (const { name, most, hrefs } of BUDGETS) {
      journeys.push(`  ${name}: ${kb(await journeyBytes(browser, site, hrefs))}, of ${kb(most)}`);
    }
    for (const href of FORM_HREFS) {
      const bytes = await formInUseBytes(browser, site, href);
      journeys.push(
        `  ${decodeURIComponent(href)}, in use: ${kb(bytes)}, of ${kb(FORM_IN_USE_BUDGET)}`,
      );
    }
    return [
      `Bytes on the wire (${reading.length} reading pages)`,
      `  First visit, median: ${kb(median(first.map(({ total }) => total)))}, of ${kb(MEDIAN_BUDGET)}`,
      `  First visit, heaviest: ${line(first.toSorted((a, b) => b.total - a.total)[0]!)}`,
      `  Script files, most: ${kb(Math.max(...first.map(({ scripts }) => scripts)))}`,
      `  HTML, median: ${kb(median(first.map(({ html }) => html)))}`,
      `  Each further page, median: ${kb(median(further.map(({ total }) => total)))}`,
      ...journeys,
    ];
  });
}
