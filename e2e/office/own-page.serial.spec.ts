// The pages are on a plain static host here, and the receiver is at another origin.
import { test } from '@playwright/test';
import { runCommand } from '@/server/test-support/server-process';
import { startSmtp } from '@/server/test-support/smtp-server';
import { postCheckout, STRIPE_WEBHOOK_SECRET } from '@/server/test-support/stripe';
import { buildEditedSite, EDITED } from '../support/edited-site';
import { APPLICATION, fillIn, OFFICE_EMAIL, sendButton } from '../support/forms';
import { startServer } from '../support/project';
import { startStaticHost } from '../support/static-host';
import { expect, expectAccessible, expectNoSidewaysScroll } from '../support/test';

const viewport = { width: 360, height: 740 };
const HEAVIEST = 35_000;

const WORDS = {
  English: {
    applied: 'We have your application.',
    pay: 'Pay by card',
    confirmed: 'Your place is confirmed.',
    no: 'No',
    thanks: 'We have your joining form',
    dir: null,
  },
  العربية: {
    applied: 'وصلنا طلبك.',
    pay: 'ادفع بالبطاقة',
    confirmed: 'تم تأكيد مكانك.',
    no: 'لا',
    thanks: 'وصلتنا استمارتك',
    dir: 'rtl',
  },
};

test.beforeAll(buildEditedSite);

for (const javaScriptEnabled of [true, false]) {
  for (const [language, words] of Object.entries(WORDS)) {
    test(`from an application to a joining form, in ${language}, with script ${javaScriptEnabled ? 'on' : 'off'}`, async ({
      browser,
    }) => {
      test.slow();
      const [smtp, host] = [await startSmtp(), await startStaticHost(EDITED.outDir)];
      const server = await startServer({
        OUT_DIR: EDITED.outDir,
        PORT: String(EDITED.receiverPort),
        ALLOWED_ORIGINS: host.url,
        SMTP_URL: smtp.url,
        MAIL_TO: OFFICE_EMAIL,
        STRIPE_WEBHOOK_SECRET,
      });
      const page = await browser.newPage({ viewport, javaScriptEnabled });
      const office = await browser.newPage({ viewport });
      const answers = APPLICATION.answers();
      async function linkInMail(count: number) {
        const theirs = () => smtp.mails.filter(({ to }) => to[0] === answers.email);
        await expect.poll(theirs).toHaveLength(count);
        return /http\S+\/place\/\w+/.exec(theirs().at(-1).text)[0];
      }
      async function openMail(count: number) {
        await page.goto(await linkInMail(count));
        await page.getByRole('link', { name: language }).click();
        await expect(page).toHaveURL(/lang=/);
      }
      async function check() {
        await expectNoSidewaysScroll(page);
        // axe needs script.
        if (javaScriptEnabled) await expectAccessible(page);
      }

      try {
        await page.goto(host.url + APPLICATION.address);
        await fillIn(page, answers);
        await sendButton(page).click();
        await openMail(1);
        await expect(page.locator('h1')).toHaveText(words.applied);
        expect(await page.locator('html').getAttribute('dir')).toBe(words.dir);

        const email = 'jo@example.org';
        const { stdout } = await runCommand(['staff', 'add', email, 'Jo'], {
          DATA_DIR: server.dataDir,
        });
        await office.request.post(`${server.url}/office/sign-in`, {
          form: { email, code: /\d{8}/.exec(stdout)[0] },
        });
        const record = `${server.url}/office/forms/${(await server.submissions())[0].reference}`;
        async function write(letter: string) {
          await office.goto(`${record}/${letter}`);
          await office.getByRole('button', { name: 'Send the email' }).click();
        }
        await write('deposit');
        await openMail(2);
        await check();
        const card = new URL(
          await page.getByRole('link', { name: words.pay }).getAttribute('href'),
        );
        await postCheckout(server.url, {
          client_reference_id: card.searchParams.get('client_reference_id'),
        });
        await write('place');

        const fresh = await browser.newPage({ viewport });
        const sizes = [];
        fresh.on('requestfinished', (request) => sizes.push(request.sizes()));
        await fresh.goto(await linkInMail(3), { waitUntil: 'networkidle' });
        const bytes = (await Promise.all(sizes)).reduce(
          (sum, each) => sum + each.responseBodySize + each.responseHeadersSize,
          0,
        );
        expect(bytes).toBeLessThanOrEqual(HEAVIEST);
        await fresh.close();

        await openMail(3);
        await expect(page.locator('h1')).toHaveText(words.confirmed);
        const form = page.locator('#joining');
        await form.getByRole('group').nth(0).getByRole('radio').first().check();
        await form.getByRole('group').nth(1).getByRole('radio').first().check();
        await form.getByRole('radio', { name: words.no, exact: true }).check();
        await form.getByRole('textbox').first().fill('مريم 07700 900111');
        await form.getByRole('textbox').last().fill('Large print');
        await form.getByRole('button').click();
        await expect(page.getByRole('alert').getByRole('link')).toHaveCount(1);
        await check();
        await form.getByRole('checkbox').check();
        await form.getByRole('button').click();
        await expect(page.getByRole('status')).toContainText(words.thanks);
        await check();
        expect(await page.context().cookies()).toEqual([]);
        await expect(page.locator('footer a')).toHaveAttribute('href', RegExp(`^${host.url}/`));

        await office.goto(record);
        for (const stored of [
          'Are you under 18?No',
          'A passport',
          'مريم 07700 900111',
          'Large print',
        ])
          await expect(office.getByRole('main')).toContainText(stored);
      } finally {
        await Promise.all([page.close(), office.close()]);
        await Promise.all([server.stop(), smtp.stop(), host.stop()]);
      }
    });
  }
}
