/** The form that the receiver sends back, to a browser with JavaScript off. */
import {
  ENQUIRY,
  expectAnswers,
  expectStoredOnce,
  field,
  fillIn,
  notice,
  sendButton,
  test,
} from '../support/forms';
import { PHONE } from '../support/settings';
import { expect } from '../support/test';

test.use({ ...PHONE, javaScriptEnabled: false });

test('Back leads to a rejected form, and no address does @back', async ({
  page,
  context,
  office,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 422/);
  const answers = ENQUIRY.answers();
  const slip = { ...answers, phone: '12' };
  await page.goto(ENQUIRY.address);
  await fillIn(page, slip);
  await sendButton(page).click();
  await expect(notice(page)).toBeVisible();
  const rejectedAt = page.url();

  await page.locator('[data-form] a[href*=Privacy]').first().click();
  await page.waitForURL(/Privacy/);
  await page.goBack({ waitUntil: 'commit' });
  await expectAnswers(page, slip);

  await fillIn(page, answers);
  await sendButton(page).click();
  await expectStoredOnce(page, office, answers);
  await page.goBack({ waitUntil: 'commit' });
  await expect(notice(page)).toBeVisible();

  // The next person at a shared computer, who finds the address in its history.
  await page.close();
  const next = await context.newPage();
  await next.goto(rejectedAt);
  await expect(field(next, 'email')).toHaveValue('');
});

test('an over-long message comes back with the other answers, to be shortened', async ({
  page,
  office,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 413/);
  const answers = ENQUIRY.answers();
  const { text, ...person } = answers;
  const long = 'مرحبا hello '.repeat(3000);
  await page.goto(ENQUIRY.address);
  await fillIn(page, { ...person, text: long });
  await sendButton(page).click();
  await expect(field(page, 'text')).toHaveAttribute('aria-invalid', 'true');
  await expectAnswers(page, person);
  const kept = await field(page, 'text').inputValue();
  expect(kept.length).toBeGreaterThan(5000);
  expect(long.startsWith(kept)).toBe(true);

  await fillIn(page, { text });
  await sendButton(page).click();
  await expectStoredOnce(page, office, answers);
});
