import { buildEditedSite } from '../support/edited-site';
import {
  APPLICATION,
  ENQUIRY,
  expectAnswers,
  expectStoredOnce,
  field,
  fillIn,
  notice,
  sendButton,
  startOn,
} from '../support/forms';
import { expect } from '../support/test';
import { test } from '../support/two-origins';

test.beforeAll(buildEditedSite);

test('a static host’s course page leads to a record at the receiver', async ({
  page,
  office,
  baseURL,
}) => {
  const { coursename, ...typed } = APPLICATION.answers();
  await page.goto('/Certifications/A%2B/');
  await page.getByRole('link', { name: 'Enrol here' }).first().click();
  await expect(field(page, 'coursename')).toHaveValue(coursename);
  await fillIn(page, typed);
  await sendButton(page).click();
  const reference = await expectStoredOnce(page, office, { coursename, ...typed });
  await expect.poll(() => office.mailsAbout(reference)).toHaveLength(2);
  expect(new URL(page.url()).origin).toBe(baseURL);
});

test('with the receiver down, the pages still work and the answers are kept', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_CONNECTION_REFUSED/);
  const answers = ENQUIRY.answers();
  await startOn(page, ENQUIRY.address);
  await fillIn(page, answers);
  await sendButton(page).click();
  await expect(notice(page)).toContainText('safe to try again');
  await expectAnswers(page, answers);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`a fifth language, added as one file, with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('is linked, and its form reaches the receiver', async ({
      page,
      office,
      baseURL,
      expectedErrors,
    }) => {
      expectedErrors.push(/status of 422/);
      await page.goto('/');
      await page.getByRole('link', { name: 'فارسی' }).click();
      await expect(page.locator('html[lang=fa][dir=rtl] h1')).toHaveText('خوش آمدید');
      await expect(page.getByText('has not checked it yet')).toHaveCount(0);
      await fillIn(page, { phone: '07700 900123' });
      await sendButton(page).click();
      await expect(notice(page)).toContainText('نام خود را بنویسید');
      await fillIn(page, { name: 'مریم' });
      await sendButton(page).click();
      await expectStoredOnce(page, office, { name: 'مریم', language: 'Persian' });
      await page.getByRole('link', { name: 'العربية' }).click();
      await expect(page).toHaveURL(`${baseURL}/ar/`);
      await expect(page.getByText('has not checked it yet')).toBeVisible();
    });
  });
}

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('the receiver shows the errors and the thanks, and links back to the pages', async ({
    page,
    office,
    baseURL,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 422/);
    const answers = ENQUIRY.answers();
    await page.goto(ENQUIRY.address);
    await fillIn(page, { ...answers, phone: 'none' });
    await sendButton(page).click();
    await expect(notice(page)).toContainText('Enter a phone number like');
    await fillIn(page, { phone: answers.phone });
    await sendButton(page).click();
    await expectStoredOnce(page, office, answers);
    await page.locator('footer').getByRole('link', { name: 'Privacy Notice' }).click();
    await expect(page).toHaveURL(`${baseURL}/Privacy%20Notice/`);
  });
});
