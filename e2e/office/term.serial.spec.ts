import { mkdirSync } from 'node:fs';
import { addDays, formatDay, today } from '@/lib/model/dates';
import { startSmtp } from '@/server/test-support/smtp-server';
import { test as base } from '../support/editor';
import { BUILD_TIMEOUT } from '../support/project';
import { expect } from '../support/test';

const test = base.extend({
  async smtp({}, provide) {
    const smtp = await startSmtp();
    await provide(smtp);
    await smtp.stop();
  },
  serverSettings: ({ smtp }, provide) =>
    provide({ SMTP_URL: smtp.url, MAIL_TO: 'office@example.org' }),
});

test.use({ viewport: { width: 360, height: 740 } });

const day = (days: number) => addDays(today(), days);

test('a term is run from a phone, from a full class to the funder’s report', async ({
  page,
  office,
  smtp,
}) => {
  test.setTimeout(BUILD_TIMEOUT);
  const { field, expectScreen, goesLive } = office;
  const main = page.getByRole('main');
  const go = (path = '') => page.goto(`${office.server.url}/office/${path}`);
  const press = (name: string | RegExp) =>
    main.getByRole('link', { name }).or(main.getByRole('button', { name })).first().click();
  const mailTo = (name: string, words: string) =>
    expect
      .poll(() =>
        smtp.mails.filter(
          ({ to, text }) => to[0] === `${name}@example.org` && text.includes(words),
        ),
      )
      .toHaveLength(1);
  async function writeClass(starts: number) {
    const times = `${formatDay(day(starts).iso, { weekday: 'long' })}s, 10am to 1pm`;
    office.write(
      'classes/term.md',
      `---\ncourse: A+\nstarts: ${day(starts).text}\nends: ${day(starts + 21).text}\ntimes: ${times}\nplaces: 2\n---\n`,
    );
    await office.go('waiting');
    await press('Publish the changes made by hand');
    await goesLive();
  }
  async function enter(name: string, more: Record<string, string>) {
    await go('classes/term');
    await press('Add a person');
    for (const [key, value] of Object.entries({ fname: name, sname: 'Example', ...more }))
      await field(key).fill(value);
    await press('Save the application');
    await expect(page.locator('h1')).toHaveText(`${name} Example`);
    return page.url().split('?')[0];
  }
  async function pay(record: string) {
    await page.goto(`${record}/payment`);
    await field('amount').fill('20');
    await press('Save the payment');
    await page.goto(`${record}/place`);
  }
  async function more(record: string, action: string) {
    await page.goto(record);
    await main.getByText('More actions').click();
    await press(action);
  }

  mkdirSync(`${office.env.CONTENT_DIR}/classes`, { recursive: true });
  await writeClass(9);
  const ann = await enter('Ann', { email: 'ann@example.org' });
  await pay(ann);
  await press('Send the email');
  await mailTo('ann', day(9).text);
  const amal = await enter('Amal', { phone: '07700 900123', language: 'Arabic' });
  await pay(amal);
  await press('Send it as a text');
  await press('I have sent the text');

  await go();
  await press('Mark it full');
  await goesLive();
  expect(office.read('classes/term.md')).toContain('full: yes');
  const cy = await enter('Cy', { email: 'cy@example.org' });
  await more(cy, 'Put on the waiting list');
  await more(ann, 'Mark as withdrawn');
  await go();
  await expectScreen('To do');
  await press('Refund it, or keep it');
  await press('Save the refund');
  await go();
  await press('Offer it to Cy Example');
  await press('Send the email');
  await mailTo('cy', 'a place has come free');
  await pay(cy);
  await press('Send the email');
  await mailTo('cy', 'You have paid: £20');

  await go('classes/term');
  await expectScreen('A+');
  await press('Change dates');
  await expect(main).toContainText('affects 2 people');
  await field('starts').fill(day(2).iso);
  await expectScreen('Change the dates');
  await press('Publish the change');
  await goesLive();
  for (const [line, words] of [
    ['Tell them', 'has changed'],
    ['Remind them', 'starts soon'],
  ]) {
    await go();
    await press(line);
    await press('Send the message');
    await mailTo('cy', words);
    await press('Text, and tick off');
    await expectScreen('Send a text');
    await expect(page.locator('[lang=ar]')).toContainText(/\p{sc=Arabic}/u);
    await expect(main).toContainText(words);
    await expect(main.getByRole('link', { name: 'Open it in my messages' })).toHaveAttribute(
      'href',
      /^sms:07700900123\?body=/,
    );
    await press('I have sent the text');
  }
  await go();
  await expect(main).toContainText('Nobody is waiting to hear from you');

  await go('classes/term');
  await press('Register');
  await expectScreen('Register');
  await expect(main.getByRole('rowheader')).toHaveText(['Amal Example', 'Cy Example']);
  await expect(main.getByRole('columnheader')).toHaveCount(6);

  await writeClass(-22);
  await go();
  await press('Record how each person did');
  await page.getByLabel('Amal Example').selectOption('Passed');
  await page.getByLabel('Everyone else').selectOption('Left');
  await expectScreen('Record how each person did');
  await press('Save the outcomes');
  await go(`report?from=${day(-30).iso}&to=${today()}`);
  await expect(
    main.getByRole('row', { name: `A+, ${day(-22).text}` }).getByRole('cell'),
  ).toHaveText(['2', '1', '1']);
});
