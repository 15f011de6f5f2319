import type { Page } from '@playwright/test';

/** Bytes on the wire, headers included. */
export interface Visit {
  total: number;
  html: number;
  scripts: number;
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** Opens a page, fetches even the pictures far down it, and counts until the network is quiet. */
export async function measureVisit(page: Page, url: string): Promise<Visit> {
  const visit: Visit = { total: 0, html: 0, scripts: 0 };
  const types = new Map<string, string>();
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  session.on('Network.responseReceived', ({ requestId, response }) =>
    types.set(requestId, response.mimeType),
  );
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength: bytes }) => {
    visit.total += bytes;
    if (types.get(requestId) === 'text/html') visit.html += bytes;
    if (types.get(requestId)?.includes('javascript')) visit.scripts += bytes;
  });
  await page.goto(url);
  await page
    .locator('img')
    .evaluateAll((images: HTMLImageElement[]) =>
      Promise.all(images.map((image) => Object.assign(image, { loading: 'eager' }).decode())),
    );
  await page.waitForLoadState('networkidle');
  await session.detach();
  return visit;
}
