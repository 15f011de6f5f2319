import { test } from '../support/editor';
import { BUILD_TIMEOUT } from '../support/project';
import { expect } from '../support/test';

test.use({ viewport: { width: 360, height: 740 } });

const DETAILS = {
  name: 'Test Charity',
  url: 'https://test-charity.org.uk',
  charity_number: '1234567',
  phone: '0121 000 0000',
  email: 'hello@test-charity.org.uk',
  other_emails: '',
  address: '1 Test Row\nBirmingham\nB1 1AA',
};

test('the sample site is made ready to launch on a phone, with every fee and three classes', async ({
  page,
  office,
}) => {
  test.setTimeout(BUILD_TIMEOUT);
  const { press, field, expectScreen } = office;
  await page.context().clearCookies();
  await page.goto(`${office.server.url}/office/`);
  await page.getByLabel('Your email address').fill(office.email);
  await page.getByLabel('Code').fill(await office.newCode());
  await press('Sign in');
  await expectScreen('Get ready to launch');
  await expect(page.locator('main')).toContainText('Not ready to launch.');

  await press('Put in the charity’s details');
  for (const [name, value] of Object.entries(DETAILS)) await field(name).fill(value);
  await press('Get ready to launch');

  await press('Set the fees');
  await expectScreen('Fees');
  const fees = await page.getByLabel('Fee', { exact: true }).all();
  for (const fee of fees) await fee.fill('1500');
  await page.getByRole('group', { name: 'Web Analytics' }).getByLabel('Deposit').fill('50');
  const warning = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.getByRole('link', { name: 'Get ready to launch' }).click({ noWaitAfter: true });
  await warning;
  await press('Save');

  await press('Adopt the policies and legal pages');
  await press('Tick all that are not adopted');
  await page.getByRole('checkbox', { name: 'Staff Handbook' }).uncheck();
  await page.getByLabel('Adopted on', { exact: true }).fill('2025-06-03');
  await expectScreen('Adopt policies and legal pages');
  await press('Adopt');

  await press('Confirm the wording');
  await press(/^Tick all/);
  const opening = page.waitForEvent('popup');
  await press(/^Read All 40 ITQ units/);
  await expect((await opening).locator('h1')).toContainText('ITQ');
  await expectScreen('Confirm the wording');
  await press('Confirm');

  await press('Add this term’s classes');
  await field('times').fill('Mondays, 10am to 1pm');
  for (const [course, starts] of [
    ['A+', '2099-01-05'],
    ['Mobile', '2099-01-12'],
    ['Web Analytics', '2099-01-19'],
  ]) {
    await field('course').selectOption(course);
    await field('starts').fill(starts);
    await press('Add this class');
    await expect(page.getByRole('status')).toContainText(`${course}, `);
  }
  await expectScreen('Add another class');
  await press('Get ready to launch');
  await expect(page.locator('main')).toContainText('Nearly there');
  await expect(page.locator('main')).toContainText(`${fees.length} of ${fees.length} set`);

  await press('Publish it all');
  await expectScreen('Waiting to be published');
  await press(/^Publish all/);
  await office.goesLive();
  await press('Back to the launch steps');
  await expect(page.locator('main')).toContainText('Ready to launch.');

  const course = await (await office.live('/Training/Web%20Analytics/')).text();
  for (const words of ['Test Charity', '£1,500', '£50', '19 January 2099'])
    expect(course).toContain(words);
  await office.go('history');
  // The other entry is the website as it began.
  await expect(page.locator('.entries > li')).toHaveCount(2);
  await expect(page.locator('.entries > li').first()).toContainText(
    /Test Charity.*\d+ files: confirmed/,
  );
});
