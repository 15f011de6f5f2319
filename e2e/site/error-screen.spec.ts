import { expect, expectAccessible, test } from '../support/test';

test('a fault in the browser shows its text, a way on and the phone number', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/The browser broke/);
  await page.goto('/Contact Us/');
  // The form asks this as React starts it.
  await page.locator('[data-form]').evaluate((form) => {
    form.hasAttribute = () => {
      throw new Error('The browser broke');
    };
  });
  await page.getByLabel('First name').fill('Amina');
  await expect(page.locator('h1')).toHaveText('Unexpected Application Error!');
  await expect(page.getByText('The browser broke')).toBeVisible();
  await expect(page.getByRole('link', { name: 'home page' })).toHaveAttribute('href', '/');
  await expect(page.locator('footer a[href^="tel:"]')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByLabel('First name')).toHaveValue('Amina');
});
