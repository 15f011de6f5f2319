import { expect, expectAccessible, test } from './support/test';

test('a fault in the browser shows its text, a way on and the phone number', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/The browser broke/);
  // The finder reads the address as it renders. It fails once, so that trying again can work.
  await page.addInitScript(() => {
    if (sessionStorage.broken) return;
    sessionStorage.broken = 'once';
    const { get } = URLSearchParams.prototype;
    URLSearchParams.prototype.get = function (name) {
      if (name === 'goal') throw new Error('The browser broke');
      return get.call(this, name);
    };
  });
  await page.goto('/Find A Course/');
  await expect(page.locator('h1')).toHaveText('Unexpected Application Error!');
  await expect(page.getByText('The browser broke')).toBeVisible();
  await expect(page.getByRole('link', { name: 'home page' })).toHaveAttribute('href', '/');
  await expect(page.locator('footer a[href^="tel:"]')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('h1')).toHaveText('Find A Course');
});
