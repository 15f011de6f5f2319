import type { Page } from '@playwright/test';
import { EDITED } from '../support/edited-site';
import { expect, expectAccessible, hydrated } from '../support/test';
import { APPLICATION, expectStoredOnce, fillIn, sendButton } from './support';
import { test as base } from './two-origins';

const SCRIPT = 'https://js.stripe.com/v3/buy-button.js';
const FRAME = 'https://js.stripe.com/v3/buy-button-app.html';

/** Like Stripe's script, it defines the element and puts a frame from Stripe inside it. */
const STAND_IN = `customElements.define('stripe-buy-button', class extends HTMLElement {
  connectedCallback() {
    const frame = Object.assign(document.createElement('iframe'), { src: '${FRAME}', title: 'Pay' });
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

test('the buy button loads only when asked for, and carries the new reference', async ({
  page,
  office,
  stripe,
}) => {
  const answers = APPLICATION.answers();
  await page.goto(APPLICATION.address);
  await hydrated(page);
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

test('someone who comes back later can type their reference, and change it', async ({ page }) => {
  await page.goto(APPLICATION.address);
  await hydrated(page);
  for (const [typed, reference] of [
    ['a 1234 5678', 'A-1234-5678'],
    ['A-8765-4321', 'A-8765-4321'],
  ]) {
    await panel(page).getByLabel('Your reference').fill(typed);
    await page.keyboard.press('Enter');
    await expect(buyButton(page)).toHaveAttribute('client-reference-id', reference);
    await expect(panel(page).getByRole('status')).toBeFocused();
  }
});

test('a blocked script gives way to the payment link, and can be tried again', async ({
  page,
  stripe,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_BLOCKED_BY_CLIENT/);
  stripe.blocked = true;
  await page.goto(`${APPLICATION.address}?reference=A-1234-5678`);
  await hydrated(page);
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

  test('the payment link is offered, and after applying it carries the reference', async ({
    page,
    office,
    stripe,
  }) => {
    const answers = APPLICATION.answers();
    await page.goto(APPLICATION.address);
    await expect(panel(page).getByRole('link', { name: 'Pay deposit by card' })).toHaveAttribute(
      'href',
      EDITED.paymentLink,
    );
    await expect(panel(page).getByLabel('Your reference')).toBeHidden();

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
