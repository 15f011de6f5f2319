import { BOTH_FORMS, fillIn, notice, sendButton, startOn, test } from '../support/forms';
import { expect, expectAccessible, expectNoSidewaysScroll } from '../support/test';

test.use({ viewport: { width: 320, height: 640 } });

async function expectUsable(page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

for (const form of BOTH_FORMS) {
  test(`an ${form.name}’s errors, failure and thanks are accessible`, async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 503/);
    await startOn(page, form.address);
    await page.route(form.route, (route) => route.fulfill({ status: 503 }), { times: 1 });

    for (const [typed, heading] of [
      [{}, 'There is a problem'],
      [{ ...form.answers(), email: 'amina@gmail.con' }, 'Please check'],
      [form.answers(), 'We could not send'],
      [{}, form.thanks],
    ] as const) {
      await fillIn(page, typed);
      await sendButton(page).click();
      await expect(notice(page)).toHaveAccessibleName(new RegExp(`^${heading}`));
      await expect(notice(page).getByRole('heading', { name: heading })).toBeInViewport();
      await expectUsable(page);
    }
  });

  // Sent past the page's script, which cannot be turned off, because axe is a script too.
  test(`so are the pages that the receiver makes for an ${form.name}`, async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 422/);
    await page.goto(form.address);
    await page.locator('[data-form]').evaluate((element: HTMLFormElement) => element.submit());
    await expect(page).toHaveTitle(/^Error: /);
    await expectUsable(page);

    await fillIn(page, form.answers());
    await sendButton(page).click();
    await expect(page.locator('h1')).toHaveText(form.thanks);
    await expectUsable(page);
  });
}
