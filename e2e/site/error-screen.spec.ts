import { sendButton, startOn } from '../support/forms';
import { expect, expectAccessible, test } from '../support/test';

test('a fault in the browser shows its text, a way on and the phone number', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/The browser broke/);
  await startOn(page, '/Contact Us/');
  await page.getByLabel('First name').fill('Amina');
  // The form uses this as it is sent.
  await page.evaluate(() => {
    window.FormData = function () {
      throw new Error('The browser broke');
    };
  });
  await sendButton(page).click();
  await expect(page.locator('h1')).toHaveText('Unexpected Application Error!');
  await expect(page.getByText('The browser broke')).toBeVisible();
  await expect(page.getByRole('link', { name: 'home page' })).toHaveAttribute('href', '/');
  await expect(page.locator('main a[href^="tel:"]')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByLabel('First name')).toHaveValue('Amina');
});
