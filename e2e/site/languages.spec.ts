/** The way in for someone with no e-mail address, or little English. */
import { randomUUID } from 'node:crypto';
import type { Locator, Page } from '@playwright/test';
import { manifest } from '../support/built-site';
import {
  field,
  fillIn,
  notice,
  OFFICE_EMAIL,
  sendButton,
  mailTest as test,
  type Office,
} from '../support/forms';
import { PHONE } from '../support/settings';
import { expect, expectAccessible, expectNoSidewaysScroll, hydrated } from '../support/test';

test.use(PHONE);

const { translations } = manifest();
const arabic = translations.find(({ code }) => code === 'ar');

/** How far across the screen each piece of an element's text is drawn. */
function positions(element: Locator, pieces: string[]) {
  return element.evaluate((inside, wanted) => {
    const walker = document.createTreeWalker(inside, NodeFilter.SHOW_TEXT);
    while (!wanted.every((piece) => walker.currentNode.nodeValue?.includes(piece))) {
      if (!walker.nextNode()) throw new Error(`${wanted} is not in ${inside.textContent}`);
    }
    return wanted.map((piece) => {
      const range = new Range();
      const start = walker.currentNode.nodeValue.indexOf(piece);
      range.setStart(walker.currentNode, start);
      range.setEnd(walker.currentNode, start + piece.length);
      return range.getBoundingClientRect().left;
    });
  }, pieces);
}

async function expectInOrder(element: Locator, pieces: string[]) {
  const found = await positions(element, pieces);
  expect(found).toEqual(found.toSorted((a, b) => a - b));
}

/** The Latin words in the page that nothing marks as English. */
function unmarkedEnglish(page: Page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const { parentElement, nodeValue } = walker.currentNode;
      if (parentElement.closest('script, [hidden], next-route-announcer')) continue;
      if (parentElement.matches(':lang(ar)') && /[a-z]{2}/i.test(nodeValue)) found.push(nodeValue);
    }
    return found;
  });
}

async function expectArabic(page: Page) {
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  expect(await unmarkedEnglish(page)).toEqual([]);
  await expectNoSidewaysScroll(page);
}

async function expectRequestStored(page: Page, office: Office, answers: object) {
  const reference = await page.locator('.form-reference strong').innerText();
  expect(await office.recordsOf(answers)).toMatchObject([
    { form: 'callback', reference, ...answers },
  ]);
  await expect.poll(() => office.mailsAbout(reference)[0]?.to).toEqual([OFFICE_EMAIL]);
}

const newName = () => `أمينة ${randomUUID().slice(0, 8)}`;

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('an Arabic reader goes from Home, through an error, to a stored request', async ({
      page,
      office,
      expectedErrors,
    }) => {
      test.skip(!arabic, 'The site has no Arabic page');
      expectedErrors.push(/status of 422/);
      const { words } = arabic;
      const name = newName();
      await page.goto('/');
      await page.locator('header').getByRole('link', { name: 'العربية' }).tap();
      await expect(page).toHaveURL('/ar/');
      await expectArabic(page);
      const digits = manifest().forms.contact.phone.split(' ');
      for (const link of await page.locator('a[href^="tel:"]').all())
        await expectInOrder(link, digits);
      await expectInOrder(page.locator('main'), ['A', '+']);

      await page.locator('main .button').first().tap();
      await page.getByLabel(words.name_label).fill(name);
      await page.getByLabel(words.phone_label).fill('١٢');
      await sendButton(page).tap();
      await expect(notice(page)).toBeFocused();
      await expect(notice(page)).toHaveText(words.problem_heading + words.phone_wrong);
      await expectInOrder(notice(page), ['07700', '900123']);
      await expect(field(page, 'name')).toHaveValue(name);
      await expectArabic(page);
      // axe needs scripts of its own.
      if (javaScriptEnabled) await expectAccessible(page);

      await page.getByLabel(words.phone_label).fill('٠٧٧٠٠٩٠٠١٢٣');
      await sendButton(page).tap();
      await expect(notice(page)).toContainText(words.thanks_heading);
      await expect(notice(page)).toBeFocused();
      await expect(page.locator('.form-reference')).toBeInViewport();
      await expectInOrder(page.locator('.form-reference strong'), ['C', '-']);
      await expectArabic(page);
      if (javaScriptEnabled) await expectAccessible(page);
      await expectRequestStored(page, office, { name, phone: '07700900123', language: 'Arabic' });
      expect(page.url()).not.toContain('900123');
    });

    test('someone with no e-mail address leaves the application form, and asks for a call', async ({
      page,
      office,
    }) => {
      const answers = { name: newName(), phone: '07700 900456', language: 'Somali' };
      await page.goto('/How To Enrol/');
      await page.getByRole('link', { name: 'ask us to call you back' }).tap();
      await fillIn(page, answers);
      await sendButton(page).tap();
      await expectRequestStored(page, office, answers);
    });
  });
}

test('a lost reply is explained in Arabic, and trying again keeps one record', async ({
  page,
  office,
  expectedErrors,
}) => {
  test.skip(!arabic, 'The site has no Arabic page');
  expectedErrors.push(/ERR_FAILED/);
  const name = newName();
  await page.goto('/ar/');
  await page.route('**/callback', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await fillIn(page, { name, phone: '07700 900123', language: 'كردي' });
  await sendButton(page).tap();
  await expect(notice(page)).toContainText(arabic.words.no_reply);
  await page.reload();
  await expect(field(page, 'language')).toHaveValue('كردي');
  await expectArabic(page);
  await fillIn(page, { phone: '07700 900124' });
  await page.getByRole('button', { name: arabic.words.try_again }).tap();
  await expectRequestStored(page, office, { name, phone: '07700 900124', language: 'كردي' });
});

for (const { code, dir, name, own_name } of translations) {
  test(`${name} is in the header, needs no download, and outlasts React`, async ({ page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.resourceType()));
    await page.goto(`/${code}/`);
    await page.waitForLoadState('networkidle');
    expect(fetched.filter((type) => ['font', 'script'].includes(type))).toEqual([]);

    await field(page, 'name').tap();
    await hydrated(page);
    expect(fetched).not.toContain('font');
    await expect(page.locator(`html[lang="${code}"][dir=${dir}]`)).toBeVisible();
    await expect(page.locator('link[rel=alternate][hreflang]')).toHaveCount(translations.length);

    await page.goto('/Training/');
    const link = page.locator('header').getByRole('link', { name: own_name });
    await expect(link).toBeInViewport();
    await expect(link).toHaveAttribute('lang', code);
  });

  test(`a search finds ${name} by either of its names`, async ({ page }) => {
    for (const query of [name, own_name]) {
      await page.goto(`/Search/?q=${query}`);
      await expect(page.locator('[data-search] li a').first()).toHaveAttribute('href', `/${code}/`);
    }
  });
}

test('a call is offered wherever someone may be stuck', async ({ page }) => {
  for (const href of ['/', '/Contact Us/', '/Find A Course/#answers-new', '/Search/?q=welding']) {
    await page.goto(href);
    await expect(page.locator('main').getByRole('link', { name: 'call you back' })).toBeVisible();
  }
});

test('a translator is told to leave the names and codes of exams alone', async ({ page }) => {
  for (const href of ['/Certifications/', '/Certifications/A%2B/', '/Find A Course/']) {
    await page.goto(href);
    const exposed = await page.evaluate(() =>
      [...document.querySelectorAll<HTMLElement>('body :not(script)')]
        .filter(({ translate }) => translate)
        .flatMap(({ childNodes }) => [...childNodes])
        .filter(
          ({ nodeName, nodeValue }) => nodeName === '#text' && /\w\+|\w{3}-\d{3}/.test(nodeValue),
        )
        .map(({ nodeValue }) => nodeValue),
    );
    expect(exposed).toEqual([]);
  }
});
