// Every form in the office is sent, and then sent again after Back. The editor's have their own tests.
import { cpSync, writeFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { ROUTES } from '@/server/office/routes';
import { databasePath } from '@/server/store/database';
import { loadDriver } from '@/server/store/driver';
import { APPLICATION, CALLBACK, postJson } from '@/server/test-support/posts';
import { runCommand } from '@/server/test-support/server-process';
import { startSmtp } from '@/server/test-support/smtp-server';
import { postCheckout, STRIPE_WEBHOOK_SECRET } from '@/server/test-support/stripe';
import { manifest } from '../support/built-site';
import { startServer } from '../support/project';
import { OUT_DIR, SCRATCH } from '../support/settings';
import { expect, expectAccessible, expectNoSidewaysScroll } from '../support/test';

test.use({ viewport: { width: 360, height: 740 } });

/** The first choice in each of the application's lists. */
const firstChoices = () =>
  Object.fromEntries(
    Object.entries(manifest().forms.options).map(([name, { options }]) => [name, options[0].value]),
  );

function siteWithAClass() {
  const site = structuredClone(manifest());
  const course = firstChoices().coursename;
  const dates = { label: '1 June 2099', starts: '2099-06-01', until: '2099-06-01' };
  site.classes = [{ name: 'june', course, full: false, ...dates }];
  site.costs = { [course]: { fee: '£90', deposit: '£20', depositPence: 2000 } };
  delete site.forms.options.coursename.options[0].noDeposit;
  const folder = `${SCRATCH}/send-again-out`;
  cpSync(OUT_DIR, folder, { recursive: true });
  writeFileSync(`${folder}/site.json`, JSON.stringify(site));
  return folder;
}

test('no form in the office does its work twice after Back @back', async ({ page }) => {
  test.slow();
  const smtp = await startSmtp();
  const env = { OUT_DIR: siteWithAClass(), SMTP_URL: smtp.url, STRIPE_WEBHOOK_SECRET };
  const server = await startServer(env);
  const db = new (await loadDriver())(databasePath(server.dataDir), { readonly: true });
  const stored = () =>
    [
      'SELECT reference, answers, stage, spam, owner, version FROM submissions',
      'SELECT who, what, note, undone_at FROM history',
      'SELECT submission_id, pence, settled_at IS NULL FROM payments',
      'SELECT submission_id, audience FROM outbox',
      'SELECT email, role FROM staff',
    ].map((query) => db.prepare(query).all());

  const posts: string[] = [];
  page.on('request', (request) => {
    if (request.method() === 'POST') posts.push(new URL(request.url()).pathname);
  });
  const main = page.getByRole('main');
  const go = (path: string) => page.goto(`${server.url}/office/${path}`);
  const fill = (name: string, value: string) => page.locator(`[name="${name}"]`).fill(value);
  async function press(name: string | RegExp) {
    const loaded = page.waitForEvent('load');
    await page.getByRole('button', { name }).first().click();
    await loaded;
  }
  const back = () => page.goBack({ waitUntil: 'commit' });
  /** `fillIn` runs both times, since a browser may have emptied the form. */
  async function sendTwice(button: string | RegExp, fillIn = async () => {}) {
    await fillIn();
    await press(button);
    const once = stored();
    await back();
    // If the browser fetched the page afresh, the button may rightly have gone.
    await main.waitFor();
    if ((await page.getByRole('button', { name: button }).count()) > 0) {
      await fillIn();
      await press(button);
    }
    expect(stored(), `after “${button}”`).toEqual(once);
    await expect(page.locator('h1')).not.toHaveText('That did not work');
  }

  try {
    const send = async (path: string, answers: object) =>
      (await postJson(`${server.url}/${path}`, answers)).body.reference;
    const application = `forms/${await send('enrolnow', { ...APPLICATION, ...firstChoices() })}`;
    const callback = `forms/${await send('callback', CALLBACK)}`;
    for (const name of ['Junk', 'Rubbish']) await send('callback', { ...CALLBACK, name });
    for (const id of ['cs_1', 'cs_2']) await postCheckout(server.url, { id, amount_total: 500 });

    const email = 'jo@example.org';
    await runCommand(['staff', 'add', email, 'Jo'], { DATA_DIR: server.dataDir });
    await go('');
    await sendTwice('Send me a code', () => fill('email', email));
    const codes = () => smtp.mails.filter(({ to }) => to[0] === email);
    await expect.poll(() => codes().length).toBe(2);
    await fill('code', /\d{8}/.exec(codes()[1].text)[0]);
    await press('Sign in');
    await sendTwice('Search', () => fill('search', 'sian'));

    await go(application);
    await sendTwice('Save the note', () => fill('note', 'Left a message'));
    await go(application);
    await sendTwice('Mark as contacted', () => fill('note', 'Rang at ten'));
    await go(application);
    await expect(main.getByText('Rang at ten')).toHaveCount(1);
    await sendTwice('Take it on');
    await go(application);
    await sendTwice(/^Undo ?: Took this on/);
    await go(`${application}/answers`);
    await sendTwice('Save the changes', () => fill('language', 'Urdu'));
    await go(`${application}/class`);
    await sendTwice('Save the class', () => page.getByLabel('1 June 2099').check());
    await go(application);
    await main.getByText('More actions').click();
    await press('Put on the waiting list');
    await go(`${application}/offer`);
    await sendTwice('Send the email');
    await go(application);
    await press(/^Undo ?: Offered/);
    await press(/^Undo ?: Put on the waiting list/);
    await go(`${application}/deposit`);
    await sendTwice('Send the email');
    await go(`${application}/payment`);
    await sendTwice('Save the payment', () => fill('amount', '5'));
    await expectAccessible(page);
    await go('payments/1');
    await sendTwice('Search', () => fill('search', 'sian'));
    await sendTwice('It is theirs');
    // A form that leads to its own address leaves nothing to go Back to, so this one differs.
    await go('payments?first');
    await sendTwice('Dismiss');
    await go('payments?first');
    await sendTwice('Put it back');
    await go(`${application}/place`);
    await sendTwice('I have told them myself');
    await go(`${application}/text`);
    await sendTwice('I have sent the text');
    await go(`${application}/refund`);
    await sendTwice('Save the refund', () => fill('amount', '1'));
    await go(`${application}/fee`);
    await sendTwice('Save the fee', async () => {
      await fill('amount', '45');
      await fill('reason', 'Hardship');
    });
    await go(`${application}/joining`);
    await sendTwice('Save the joining form', async () => {
      for (const list of await main.getByRole('combobox').all())
        await list.selectOption({ index: 1 });
      await main.getByRole('textbox').first().fill('Nobody');
    });
    await go('classes/june/message');
    await sendTwice('Send the message', () => fill('text', 'Bring a pen.'));
    await go('classes/june/outcomes');
    await sendTwice('Save the outcomes', () =>
      main.getByRole('combobox').first().selectOption('Passed'),
    );

    async function enter(fname: string) {
      await page.locator('[name=coursename]').selectOption({ index: 1 });
      await fill('fname', fname);
      await fill('sname', 'Example');
    }
    await go(`${callback}/application`);
    await sendTwice('Save the application', () => enter('Amina'));
    await go('new');
    await sendTwice('Save the application', () => enter('Ola'));
    await back();
    await enter('Yusuf');
    await press('Save the application');
    await expect(page.locator('h1')).toHaveText('Yusuf Example');
    await expect(page.getByRole('status')).toContainText('Give them their reference');

    await go('forms/junk');
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await sendTwice('Mark the ticked ones', () => page.getByLabel('Tick Junk').check());
    await go('forms/junk');
    await page.getByLabel('Tick Rubbish').check();
    await press('Mark the ticked ones');
    await sendTwice('Undo');

    await go('staff');
    await sendTwice('Add this person', async () => {
      await fill('name', 'Ed');
      await fill('email', 'ed@example.org');
    });
    const ed = await main.getByRole('link', { name: 'Ed', exact: true }).getAttribute('href');
    await page.goto(server.url + ed);
    await sendTwice('Save the role', () => page.getByLabel('Editor').check());
    await page.goto(server.url + ed);
    await sendTwice('Remove Ed');

    await go('people');
    await sendTwice('Find their records', () => fill('text', 'Yusuf'));
    await press('Erase…');
    await sendTwice('for good');
    await go('');
    await sendTwice('Sign out');

    const forms = ROUTES.filter(({ method }) => method === 'POST').map(({ path }) => path);
    const timesSent = (path: string) =>
      posts.filter((sent) => RegExp(`^${path.replace(/:\w+/g, '[^/]+')}$`).test(sent)).length;
    // Signing out changes a cookie, so the browser does not keep the page before it.
    expect(forms.filter((path) => timesSent(path) < 2)).toEqual(['/office/sign-out']);
  } finally {
    db.close();
    await server.stop();
    await smtp.stop();
  }
});
