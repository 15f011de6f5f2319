import type { Page } from '@playwright/test';
import { buildEditedSite, EDITED } from '../support/edited-site';
import { APPLICATION, expectStoredOnce, fillIn, sendButton, startOn } from '../support/forms';
import { expect, expectAccessible, expectNoSidewaysScroll, saveData } from '../support/test';
import { test as base } from '../support/two-origins';

const SCRIPT = 'https://js.stripe.com/v3/buy-button.js';
const FRAME = 'https://js.stripe.com/v3/buy-button-app.html';

/** Like Stripe's script, it defines the element and puts a frame from Stripe inside it. */
const STAND_IN = `customElements.define('stripe-buy-button', class extends HTMLElement {
  connectedCallback() {
    const frame = Object.assign(document.createElement('iframe'), { src: '${FRAME}', title: 'Pay', style: 'width: 288px; border: 0' });
    this.attachShadow({ mode: 'open' }).append(frame);
  }
});`;

/** Answers in Stripe's place, so that nothing is ever really requested from it. */
const test = base.extend<{ stripe: { requests: string[]; blocked: boolean } }>({
  stripe: [
    async ({ context, expectedErrors }, provide) => {
      const stripe = { requests: [] as string[], blocked: false };
      expectedErrors.push(/^Third-party request: https:\/\/(js|buy)\.stripe\.com\//);
      await context.route(/^https:/, (route) => {
        const url = route.request().url();
        stripe.requests.push(url);
        if (stripe.blocked) return route.abort('blockedbyclient');
        if (url === SCRIPT)
          return route.fulfill({ contentType: 'text/javascript', body: STAND_IN });
        return route.fulfill({ contentType: 'text/html', body: '<button>Buy</button>' });
      });
      await provide(stripe);
    },
    { auto: true },
  ],
});

const panel = (page: Page) => page.locator('#deposit-payment');
const payButton = (page: Page) => panel(page).getByRole('button', { name: 'Pay deposit by card' });
const buyButton = (page: Page) => page.locator('stripe-buy-button');
const linkWith = (reference: string) => `${EDITED.paymentLink}?client_reference_id=${reference}`;

test.beforeAll(buildEditedSite);

test('the buy button loads only when asked for, and carries the new reference', async ({
  page,
  office,
  stripe,
}) => {
  const answers = APPLICATION.answers();
  await startOn(page, APPLICATION.address);
  await fillIn(page, answers);
  await sendButton(page).click();
  const reference = await expectStoredOnce(page, office, answers);
  await page.locator('[data-thanks]').getByRole('link', { name: 'pay your deposit' }).click();
  await expect(panel(page).getByLabel('Your reference')).toHaveValue(reference);
  await expect(page.getByText('14 days')).toBeInViewport();
  expect(stripe.requests).toEqual([]);

  await payButton(page).click();
  await expect(buyButton(page)).toHaveAttribute('buy-button-id', EDITED.buyButtonId);
  await expect(buyButton(page)).toHaveAttribute('publishable-key', EDITED.publishableKey);
  await expect(buyButton(page)).toHaveAttribute('client-reference-id', reference);
  await expect(page.frameLocator('iframe').getByRole('button')).toBeVisible();
  expect(stripe.requests).toEqual([SCRIPT, FRAME]);
});

test('on a narrow phone a reference can be typed and changed', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await startOn(page, APPLICATION.address);
  for (const [typed, reference] of [
    ['a12345678.', 'A-1234-5678'],
    ['A-8765-432O', 'A-8765-4320'],
  ]) {
    await panel(page).getByLabel('Your reference').fill(typed);
    await page.keyboard.press('Enter');
    await expect(buyButton(page)).toHaveAttribute('client-reference-id', reference);
    await expect(panel(page).getByRole('status')).toBeFocused();
  }
  const [frame, around] = [
    await page.locator('iframe').boundingBox(),
    await buyButton(page).boundingBox(),
  ];
  expect(frame.x + frame.width).toBeLessThanOrEqual(around.x + around.width);
  await expectNoSidewaysScroll(page);
});

test('with Save-Data, the payment link serves', async ({ page }) => {
  await saveData(page);
  await page.goto(APPLICATION.address);
  await panel(page).getByLabel('Your reference').fill('A-4829-7358');
  await payButton(page).click();
  await expect(page).toHaveURL(linkWith('A-4829-7358'));
});

test('a blocked script gives way to the payment link, and can be tried again', async ({
  page,
  stripe,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_BLOCKED_BY_CLIENT/);
  stripe.blocked = true;
  await startOn(page, `${APPLICATION.address}?reference=A-1234-5678`);
  await payButton(page).click();
  await expect(panel(page).getByRole('status')).toContainText('You have not been charged');
  await expect(panel(page).getByText('Pay on Stripe’s website')).toHaveAttribute(
    'href',
    linkWith('A-1234-5678'),
  );
  await expectAccessible(page);

  stripe.blocked = false;
  await panel(page).getByRole('button', { name: 'Try again' }).click();
  await expect(buyButton(page)).toHaveAttribute('client-reference-id', 'A-1234-5678');
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('a typed reference is checked, then carried to the payment link', async ({
    page,
    stripe,
  }) => {
    await page.goto(APPLICATION.address);
    await panel(page).getByLabel('Your reference').fill('hello');
    await payButton(page).click();
    await expect(panel(page).getByLabel('Your reference')).toBeFocused();
    await panel(page).getByLabel('Your reference').fill('A-4829-7358');
    await payButton(page).click();
    await expect(page).toHaveURL(linkWith('A-4829-7358'));
    expect(stripe.requests).toHaveLength(1);
  });

  test('our server fills in a reference from the address', async ({ page, office }) => {
    await page.goto(`${office.url}${APPLICATION.address}?reference=a48297358.&course=A%2B`);
    await payButton(page).click();
    await expect(page).toHaveURL(linkWith('A-4829-7358'));
  });

  test('after applying, the payment link carries the reference', async ({
    page,
    office,
    stripe,
  }) => {
    const answers = APPLICATION.answers();
    await page.goto(APPLICATION.address);
    await fillIn(page, answers);
    await sendButton(page).click();
    const reference = await expectStoredOnce(page, office, answers);
    await expect(page.getByRole('link', { name: 'pay your deposit' })).toHaveAttribute(
      'href',
      linkWith(reference),
    );
    expect(stripe.requests).toEqual([]);
  });
});
