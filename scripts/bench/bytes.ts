import type { Browser, Page } from '@playwright/test';
import { pageHref } from '@/lib/model/fixed-pages';
import { listPages } from '../build/files';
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
async function visit(page: Page, site: string, href: string): Promise<Visit> {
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

export function benchBytes(outDir: string): Promise<string[]> {
  const reading = listPages(outDir).filter((href) => !INTERACTIVE.includes(href));
  const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  const line = ({ href, total }: Visit): string => `${decodeURIComponent(href)} ${kb(total)}`;
  return withSite(outDir, async (site, browser) => {
    const first = await firstVisits(browser, site, reading);
    const further = (await visitInTurn(browser, site, reading)).slice(1);
    const others = await firstVisits(browser, site, [
      ...INTERACTIVE,
      `${pageHref('search')}?q=excel`,
    ]);
    return [
      `Bytes on the wire (${reading.length} reading pages)`,
      `  First visit, median: ${kb(median(first.map(({ total }) => total)))}`,
      `  First visit, heaviest: ${line(first.toSorted((a, b) => b.total - a.total)[0]!)}`,
      `  Script files, most: ${kb(Math.max(...first.map(({ scripts }) => scripts)))}`,
      `  HTML, median: ${kb(median(first.map(({ html }) => html)))}`,
      `  Each further page, median: ${kb(median(further.map(({ total }) => total)))}`,
      ...others.map((other) => `  First visit to ${line(other)}`),
    ];
  });
}
