import type { Page } from '@playwright/test';
import { manifest } from '../support/built-site';
import { expect, hydrated } from '../support/test';
import {
  APPLICATION,
  BOTH_FORMS,
  EARLY,
  expectAnswers,
  expectStoredOnce,
  field,
  fillIn,
  holdScripts,
  notice,
  sendButton,
  test,
} from './support';

/** As Chrome does it: each piece of text is replaced by a new one, inside two `font` elements. */
function translate(page: Page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      const parent = text.parentElement!;
      if (!text.data.trim() || parent.closest('script, style, textarea, font, [translate=no]'))
        continue;
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).append(`«${text.data}»`);
      text.replaceWith(parent.matches('option') ? outer.textContent : outer);
    }
  });
}

for (const form of BOTH_FORMS) {
  test.describe(`an ${form.name}`, () => {
    async function openFilledIn(page: Page) {
      const answers = form.answers();
      await page.goto(form.address);
      await hydrated(page);
      await fillIn(page, answers);
      return answers;
    }

    async function expectFailure(page: Page, answers) {
      const { contact } = manifest().forms;
      await expect(notice(page)).toContainText('We could not send your');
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

    test('typed before the scripts arrive is not wiped', async ({ page, office }) => {
      const answers = form.answers();
      const release = await holdScripts(page);
      await page.goto(form.address, EARLY);
      await fillIn(page, answers);
      await field(page, 'sname').focus();
      release();
      await hydrated(page);
      await expectAnswers(page, answers);
      await expect(field(page, 'sname')).toBeFocused();
      await sendButton(page).click();
      await expectStoredOnce(page, office, answers);
    });

    test('sent before the scripts arrive works, with nothing personal in the address', async ({
      page,
      office,
    }) => {
      const answers = form.answers();
      await holdScripts(page);
      await page.goto(form.address, EARLY);
      await fillIn(page, answers);
      await sendButton(page).click();
      await expect(page.locator('h1')).toHaveText(form.thanks);
      const reference = await expectStoredOnce(page, office, answers);
      expect(new URL(page.url()).search).toBe(`?reference=${reference}`);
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

    test('whose reply is lost is stored once, under one reference', async ({
      page,
      office,
      expectedErrors,
    }) => {
      expectedErrors.push(/ERR_CONNECTION_RESET/);
      const answers = await openFilledIn(page);
      const loseReply = (route) => route.fetch().then(() => route.abort('connectionreset'));
      await page.route(form.route, loseReply, { times: 1 });
      await sendButton(page).click();
      await expectFailure(page, answers);
      expect(await office.recordsOf(answers)).toHaveLength(1);
      await tryAgain(page);
      await expectStoredOnce(page, office, answers);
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

    test('that is sent again with no script is stored once', async ({ page, office }) => {
      const answers = form.answers();
      await holdScripts(page);
      for (let attempt = 0; attempt < 2; attempt++) {
        await page.goto(form.address, EARLY);
        await fillIn(page, answers);
        await sendButton(page).click();
        await expectStoredOnce(page, office, answers);
      }
    });

    test('on a translated page shows errors and failures, and sends the usual values', async ({
      page,
      office,
      expectedErrors,
    }) => {
      expectedErrors.push(/status of 500/);
      const answers = form.answers();
      await page.goto(form.address);
      await hydrated(page);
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

    test('translated and typed before the scripts arrive is not wiped', async ({
      page,
      office,
      expectedErrors,
    }) => {
      // React finds other words than it wrote, says so, and draws the page again.
      expectedErrors.push(/React error #418/);
      const answers = form.answers();
      const release = await holdScripts(page);
      await page.goto(form.address, EARLY);
      await translate(page);
      await fillIn(page, answers);
      release();
      await hydrated(page);
      await expectAnswers(page, answers);
      await sendButton(page).click();
      await expectStoredOnce(page, office, answers);
    });
  });
}

test('a course that is not listed leaves the choice open', async ({ page }) => {
  await page.goto(`${APPLICATION.address}?course=%3Cb%3EMagic`);
  await hydrated(page);
  await expect(field(page, 'coursename')).toHaveValue('');
});
