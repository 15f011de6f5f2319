import { test, type Page } from '@playwright/test';
import { runCommand } from '@/server/test-support/server-process';
import { startSmtp } from '@/server/test-support/smtp-server';
import { postCheckout, STRIPE_WEBHOOK_SECRET } from '@/server/test-support/stripe';
import { buildEditedSite, EDITED } from '../support/edited-site';
import { APPLICATION, fillIn, OFFICE_EMAIL, sendButton } from '../support/forms';
import { startServer } from '../support/project';
import { expect, expectAccessible, expectNoSidewaysScroll } from '../support/test';

const viewport = { width: 360, height: 740 };

test.beforeAll(buildEditedSite);

// The office sets a cookie, which the other specs' `test` forbids.
test.use({ viewport, javaScriptEnabled: false });

const press = (page: Page, name: string | RegExp) =>
  page.getByRole('main').locator('a, button, summary').filter({ hasText: name }).first().click();

test('an application becomes a confirmed place, on a phone with no script', async ({
  page,
  browser,
}) => {
  test.slow();
  const smtp = await startSmtp();
  const server = await startServer({
    OUT_DIR: EDITED.outDir,
    PORT: String(EDITED.receiverPort),
    SMTP_URL: smtp.url,
    MAIL_TO: OFFICE_EMAIL,
    STRIPE_WEBHOOK_SECRET,
  });
  async function mail(to: string, holding: RegExp) {
    const find = () => smtp.mails.find((one) => one.to[0] === to && holding.test(one.text));
    await expect.poll(find).toBeDefined();
    return holding.exec(find()!.text)![0];
  }

  try {
    const answers = APPLICATION.answers();
    await page.goto(server.url + APPLICATION.address);
    await fillIn(page, answers);
    await sendButton(page).click();
    const record = await mail(OFFICE_EMAIL, /http\S+\/office\/forms\/\S+/);

    await runCommand(['staff', 'add', 'jo@example.org', 'Jo'], { DATA_DIR: server.dataDir });
    await page.goto(record);
    await page.locator('[name=email]').fill('jo@example.org');
    await press(page, 'Send me a code');
    await page.locator('[name=code]').fill(await mail('jo@example.org', /\b\d{8}\b/));
    await press(page, 'Sign in');
    await expect(page.locator('h1')).toHaveText(`${answers.fname} ${answers.sname}`);
    await expect(page.getByRole('link', { name: /^Call/ })).toHaveAttribute(
      'href',
      'tel:+447700900123',
    );

    await page.getByLabel('Add a note').fill('Rang at ten');
    await press(page, 'Save the note');
    await press(page, 'Mark as contacted');
    await press(page, 'Ask for the deposit');
    await press(page, 'Send the email');
    const link = new URL(await mail(answers.email, /https:\/\/buy\.stripe\.com\S+/));
    const client_reference_id = link.searchParams.get('client_reference_id');
    expect(await postCheckout(server.url, { client_reference_id })).toBe(200);
    expect(await postCheckout(server.url, { id: 'cs_stray' })).toBe(200);

    await press(page, 'Back to the to-do list');
    await press(page, 'Confirm the place');
    const message = page.getByLabel('Message');
    await message.fill(`${await message.inputValue()}\nBring a pen.`);
    await press(page, 'Send the email');
    await mail(answers.email, /You have paid: £20.*Bring a pen\./s);
    expect(await server.submissions()).toMatchObject([{ stage: 'confirmed', paid: 20 }]);

    // axe needs script, so it looks through another window of the same sign-in.
    const storageState = await page.context().storageState();
    const audited = await (
      await browser.newContext({ viewport, storageState, javaScriptEnabled: true })
    ).newPage();
    const screens = ['', 'forms?stage=confirmed', 'new', 'classes', 'payments', 'payments/2'];
    for (const address of [
      page.url(),
      ...screens.map((screen) => `${server.url}/office/${screen}`),
      ...['place', 'answers', 'class', 'payment'].map((part) => `${record}/${part}`),
    ]) {
      expect((await audited.goto(address))!.status()).toBe(200);
      await expectAccessible(audited);
      await expectNoSidewaysScroll(audited);
    }
    await audited.context().close();
  } finally {
    await server.stop();
    await smtp.stop();
  }
});
