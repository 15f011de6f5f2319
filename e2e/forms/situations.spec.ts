import type { Page } from '@playwright/test';
import { manifest } from '../support/built-site';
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
  test,
} from '../support/forms';
import { expect, holdScripts, hydrated, saveData } from '../support/test';
import { translate } from '../support/translate';

for (const form of [ENQUIRY, APPLICATION]) {
  test.describe(`an ${form.name}`, () => {
    async function openFilledIn(page: Page) {
      const answers = form.answers();
      await startOn(page, form.address);
      await fillIn(page, answers);
      return answers;
    }

    async function expectFailure(page: Page, answers, words = 'We could not send your') {
      const { contact } = manifest().forms;
      await expect(notice(page)).toContainText(words);
      await expect(notice(page)).toBeFocused();
      await expect(page.getByText(form.thanks)).toHaveCount(0);
      await expectAnswers(page, answers);
      await expect(notice(page).getByText(contact.phone)).toHaveAttribute(
        'href',
        contact.phoneHref,
      );
      const mail = new URL(await notice(page).getByText('by email').getAttribute('href'));
      expect(mail.pathname).toBe(contact.email);
      expect(mail.searchParams.get('body')).toContain(answers.email);
    }

    const tryAgain = (page: Page) => notice(page).getByRole('button').click();

    test('outlives a reload, and then so do its thanks, but not its answers', async ({
      page,
      office,
    }) => {
      const answers = await openFilledIn(page);
      await page.reload();
      await expectAnswers(page, answers);
      await sendButton(page).click();
      const reference = await expectStoredOnce(page, office, answers);
      await page.reload();
      await expect(page.getByRole('heading', { name: form.thanks })).toBeVisible();
      await expect(notice(page)).toContainText(reference);
      expect(
        await page.evaluate(() => JSON.stringify([sessionStorage, localStorage])),
      ).not.toContain(answers.sname);
      await page.getByRole('button', { name: 'Start a new form' }).click();
      await expect(field(page, 'sname')).toBeVisible();
      await expect(field(page, 'sname')).toHaveValue('');
    });

    test('with no signal is kept, and goes when the signal is back', async ({
      page,
      context,
      office,
      expectedErrors,
    }) => {
      expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
      const answers = await openFilledIn(page);
      await context.setOffline(true);
      await sendButton(page).click();
      await expectFailure(page, answers);
      await context.setOffline(false);
      await tryAgain(page);
      await expectStoredOnce(page, office, answers);
    });

    test('that gets a 500 is kept, and can be sent again', async ({
      page,
      office,
      expectedErrors,
    }) => {
      expectedErrors.push(/status of 500/);
      const answers = await openFilledIn(page);
      await page.route(form.route, (route) => route.fulfill({ status: 500 }), { times: 1 });
      await sendButton(page).click();
      await expectFailure(page, answers);
      await tryAgain(page);
      await expectStoredOnce(page, office, answers);
    });

    test('whose reply is lost says so, and has one id through a reload and a change', async ({
      page,
      office,
      expectedErrors,
    }) => {
      expectedErrors.push(/ERR_CONNECTION_RESET/);
      const ids = [];
      page.on(
        'request',
        (request) => request.postData() && ids.push(request.postDataJSON().submission_id),
      );
      const answers = await openFilledIn(page);
      const loseReply = (route) => route.fetch().then(() => route.abort('connectionreset'));
      await page.route(form.route, loseReply, { times: 1 });
      await sendButton(page).click();
      await expectFailure(page, answers, 'We do not know if');
      expect(await office.recordsOf(answers)).toHaveLength(1);
      await page.reload();
      await expect(notice(page)).toContainText('safe to try again');
      await fillIn(page, { sname: 'O’Neil' });
      await tryAgain(page);
      await expectStoredOnce(page, office, { ...answers, sname: 'O’Neil' });
      expect(ids).toEqual([expect.stringMatching(/^[\w-]{16,64}$/), ids[0]]);
    });

    test('that is slow to go says so, in view', async ({ page }) => {
      await openFilledIn(page);
      await page.route(form.route, () => {});
      await field(page, 'fname').press('Enter');
      await expect(page.getByText('Sending. Please wait.')).toBeInViewport();
      await expect(page.getByText(form.thanks)).toHaveCount(0);
    });

    test('that is double-clicked is stored once', async ({ page, office }) => {
      const answers = await openFilledIn(page);
      await sendButton(page).dblclick();
      await expectStoredOnce(page, office, answers);
    });

    test('on a translated page shows errors and failures, and sends the usual values', async ({
      page,
      office,
      expectedErrors,
    }) => {
      expectedErrors.push(/status of 500/);
      const answers = form.answers();
      await startOn(page, form.address);
      await page.route(form.route, (route) => route.fulfill({ status: 500 }), { times: 1 });

      for (const [typed, reply] of [
        [{}, 'Enter your first name'],
        [{ ...answers, email: 'amina@example' }, 'like name@example.com'],
        [answers, 'We could not send'],
        [{}, form.thanks],
      ] as const) {
        await translate(page);
        await fillIn(page, typed);
        await sendButton(page).click();
        await expect(notice(page)).toContainText(reply);
      }
      await expectStoredOnce(page, office, answers);
    });
  });
}

test('answers and the focus from before React arrives are left as they are', async ({
  page,
  office,
}) => {
  const answers = APPLICATION.answers();
  const release = await holdScripts(page);
  await page.goto(APPLICATION.address);
  await fillIn(page, { ...answers, sname: '' });
  await field(page, 'sname').focus();
  release();
  await hydrated(page);
  await expect(field(page, 'sname')).toBeFocused();
  await sendButton(page).click();
  await expect(notice(page).getByRole('link')).toHaveText(['Enter your surname']);
  await field(page, 'sname').focus();

  // The box stays where it is on the screen, though the errors above it go.
  const before = await field(page, 'sname').boundingBox();
  await page.keyboard.type(answers.sname);
  await expect(notice(page)).toHaveCount(0);
  expect(Math.abs((await field(page, 'sname').boundingBox()).y - before.y)).toBeLessThan(2);
  await sendButton(page).click();
  await expectStoredOnce(page, office, answers);
});

for (const [situation, arrange] of Object.entries({
  'before React arrives': holdScripts,
  'with Save-Data': saveData,
})) {
  test(`sent ${situation}, it works, with nothing typed in the address`, async ({
    page,
    office,
  }) => {
    const answers = ENQUIRY.answers();
    await arrange(page);
    await page.goto(ENQUIRY.address);
    await fillIn(page, answers);
    await sendButton(page).click();
    const reference = await expectStoredOnce(page, office, answers);
    expect(new URL(page.url()).search).toBe(`?reference=${reference}`);
  });
}

test('typing, the caret and the focus survive React’s arrival on a translated page', async ({
  page,
  office,
}) => {
  const answers = { ...APPLICATION.answers(), sname: 'Khan' };
  const release = await holdScripts(page);
  await page.goto(APPLICATION.address);
  await translate(page, 'main');
  await fillIn(page, { ...answers, sname: 'Kn' });
  await field(page, 'sname').press('End');
  await page.keyboard.press('ArrowLeft');
  release();
  await hydrated(page);
  await expect(page.locator('h1')).toContainText('«');
  await expect(field(page, 'sname')).toBeInViewport();
  await page.keyboard.type('ha');
  await sendButton(page).click();
  await expectStoredOnce(page, office, answers);
});

test('after Back, another course’s link is the one stored, even through a reload @back', async ({
  page,
  office,
}) => {
  const answers = APPLICATION.answers();
  const enrol = () =>
    page
      .getByRole('link', { name: /^Enrol here/ })
      .first()
      .click();
  await page.goto('/Certifications/A+/');
  await enrol();
  await fillIn(page, answers);
  await hydrated(page);
  await page.goBack({ waitUntil: 'commit' });
  await page.goto('/Certifications/Security+/');
  await enrol();
  await hydrated(page);
  await page.reload();
  await hydrated(page);
  await sendButton(page).click();
  await expectStoredOnce(page, office, { ...answers, coursename: 'Security+' });
});

test('Back does not show answers that have since been cleared @back', async ({ page }) => {
  const answers = ENQUIRY.answers();
  await startOn(page, ENQUIRY.address);
  await fillIn(page, answers);
  await page.goto(`${ENQUIRY.address}?again`);
  await page.getByRole('button', { name: 'Clear the form' }).click();
  await page.goBack({ waitUntil: 'commit' });
  await expect(page).not.toHaveURL(/again/);
  await expectAnswers(page, { fname: '', email: '', text: '' });
});

test('answers are forgotten after half an hour, even on another page', async ({ page }) => {
  const kept = () => page.evaluate(() => sessionStorage.length);
  await page.clock.install();
  await startOn(page, ENQUIRY.address);
  await fillIn(page, ENQUIRY.answers());
  await page.goto('/');
  await page.clock.fastForward('28:00');
  expect(await kept()).toBe(1);
  await page.clock.fastForward('02:01');
  expect(await kept()).toBe(0);
});

test('a new Enrol link changes the course alone, and after sending gives an empty form', async ({
  page,
  office,
}) => {
  const answers = APPLICATION.answers();
  const link = `${APPLICATION.address}?course=Linux%2B`;
  await startOn(page, APPLICATION.address);
  await fillIn(page, answers);
  await page.goto(link);
  await expectAnswers(page, { ...answers, coursename: 'Linux+' });
  await fillIn(page, { coursename: answers.coursename });
  await page.reload();
  await hydrated(page);
  await sendButton(page).click();
  await expectStoredOnce(page, office, answers);
  await page.goto('/');
  await page.goto(link);
  await expect(sendButton(page)).toBeVisible();
  await expectAnswers(page, { coursename: 'Linux+', sname: '' });
});

test('a course that is not listed leaves the choice open', async ({ page }) => {
  await startOn(page, `${APPLICATION.address}?course=%3Cb%3EMagic`);
  await expect(field(page, 'coursename')).toHaveValue('');
});
