import { pageHref } from '@/lib/model/fixed-pages';
import { manifest } from '../support/built-site';
import {
  APPLICATION,
  BOTH_FORMS,
  ENQUIRY,
  expectAnswers,
  expectStoredOnce,
  field,
  fillIn,
  notice,
  OFFICE_EMAIL,
  sendButton,
  startOn,
  mailTest as test,
} from '../support/forms';
import { PHONE } from '../support/settings';
import { expect } from '../support/test';

async function expectTwoMails(office, form, reference, answers) {
  await expect.poll(() => office.mailsAbout(reference)).toHaveLength(2);
  const mailTo = (address) => office.mailsAbout(reference).find(({ to }) => to[0] === address);
  expect(mailTo(OFFICE_EMAIL)).toMatchObject({
    replyTo: answers.email,
    text: expect.stringContaining(answers.fname),
  });
  expect(mailTo(answers.email).text).toContain(manifest().forms.thanks[form.name].nextSteps[0]);
  expect(mailTo(answers.email).text).not.toContain(answers.fname);
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(`on a phone with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ ...PHONE, javaScriptEnabled });

    test('a course page leads to a stored application and two mails', async ({ page, office }) => {
      const { coursename, ...typed } = APPLICATION.answers();
      await page.goto('/Certifications/A%2B/');
      await page.getByRole('link', { name: 'Enrol here' }).first().tap();
      await expect(field(page, 'coursename')).toHaveValue(coursename);
      await expect(field(page, 'coursename')).toBeInViewport();

      await fillIn(page, {
        ...typed,
        postcode: 'b11aa',
        address: 'Flat 4\n2 Sample Road',
        email: `${typed.email} `,
      });
      await expect(field(page, 'address')).toHaveAttribute('autocomplete', 'street-address');
      await sendButton(page).tap();
      await expect(page.getByRole('heading', { name: APPLICATION.thanks })).toBeInViewport();
      await expect(page.getByText(manifest().forms.thanks.application.nextSteps[0])).toBeVisible();
      const reference = await expectStoredOnce(page, office, {
        coursename,
        ...typed,
        address: 'Flat 4, 2 Sample Road',
      });
      await expectTwoMails(office, APPLICATION, reference, typed);
    });

    test('an enquiry is stored and mailed, and nothing is logged', async ({ page, office }) => {
      const logged = [];
      page.on('console', (message) => logged.push(message.text()));
      const answers = ENQUIRY.answers();
      await page.goto(ENQUIRY.address);
      await fillIn(page, answers);
      await sendButton(page).tap();
      await expect(page.getByRole('heading', { name: ENQUIRY.thanks })).toBeInViewport();
      await expectTwoMails(office, ENQUIRY, await expectStoredOnce(page, office, answers), answers);
      expect(logged).toEqual([]);
    });

    test('a likely slip is queried once, then sent as typed, and a reload keeps the thanks', async ({
      page,
      office,
      expectedErrors,
    }) => {
      if (!javaScriptEnabled) expectedErrors.push(/status of 422/);
      const answers = { ...ENQUIRY.answers(), phone: '07700 90012' };
      await page.goto(ENQUIRY.address);
      await fillIn(page, answers);
      await sendButton(page).tap();
      await expect(notice(page)).toContainText('too short');
      expect(await office.recordsOf(answers)).toEqual([]);
      await notice(page).getByRole('button').tap();
      await expectStoredOnce(page, office, answers);
      await page.reload();
      await expectStoredOnce(page, office, answers);
    });

    for (const form of BOTH_FORMS) {
      test(`a mistake in an ${form.name} is shown, and can be mended without typing it all again`, async ({
        page,
        office,
        expectedErrors,
      }) => {
        if (!javaScriptEnabled) expectedErrors.push(/status of 422/);
        const answers = { ...form.answers(), sname: '"><b>hi</b> $&' };
        await page.goto(form.address);
        await fillIn(page, { ...answers, email: 'amina@example' });
        await sendButton(page).tap();

        await expect(notice(page)).toBeFocused();
        await expect(notice(page)).toBeInViewport();
        await expectAnswers(page, { ...answers, email: 'amina@example' });
        await notice(page)
          .getByRole('link', { name: /like name@example.com/ })
          .tap();
        await expect(field(page, 'email')).toBeFocused();
        await expect(page.getByText('Email address', { exact: true })).toBeInViewport();

        await fillIn(page, { email: answers.email });
        await sendButton(page).tap();
        await expectStoredOnce(page, office, answers);
      });
    }
  });
}

test('an application can be made with the keyboard alone', async ({ page, office }) => {
  const answers = APPLICATION.answers();
  const { options } = manifest().forms;
  await startOn(page, `${APPLICATION.address}#apply`);
  await field(page, 'fname').press('Enter');
  await expect(notice(page)).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');

  for (const [name, value] of Object.entries(answers)) {
    await expect(field(page, name)).toBeFocused();
    await expect(field(page, name)).toBeInViewport();
    const choice = options[name]?.options.find((option) => option.value === value);
    await page.keyboard.type(choice?.label ?? value);
    await page.keyboard.press('Tab');
  }
  await expect(page.locator('[data-form]').getByText('privacy notice')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.locator('.form-confirmation')).toBeFocused();
  await expectStoredOnce(page, office, answers);
});

test('the answers survive a look at the privacy notice @back', async ({ page }) => {
  const answers = { ...APPLICATION.answers(), coursename: 'Linux+' };
  await startOn(page, `${APPLICATION.address}?course=A%2B`);
  await fillIn(page, answers);
  await page.locator('[data-form]').getByText('privacy notice').click();
  await page.waitForURL(/Privacy/);
  await page.goBack({ waitUntil: 'commit' });
  await expectAnswers(page, answers);
});

test('with no payment set up, the office arranges the deposit', async ({ page }) => {
  const { buyButton, link } = manifest().forms.payment;
  test.skip(Boolean(buyButton || link), 'content/site.md has Stripe settings');
  await page.goto(APPLICATION.address);
  await expect(page.locator('#deposit-payment')).toContainText(/office|phone|call/i);
  await expect(page.getByText('Pay deposit by card')).toHaveCount(0);
});

for (const form of BOTH_FORMS) {
  test(`with no reference, the ${form.name}’s thank-you page claims nothing`, async ({ page }) => {
    await page.goto(pageHref(`${form.name}-sent`));
    await expect(page.getByText(form.thanks)).toHaveCount(0);
    await expect(page.getByText(manifest().forms.thanks[form.name].nextSteps[0])).toBeHidden();
    await page.getByRole('link', { name: 'Go to the form' }).click();
    await expect(sendButton(page)).toBeVisible();
  });
}
