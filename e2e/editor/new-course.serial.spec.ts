import { phonePhoto } from '../support/edited-site';
import { paste, test, widthOf } from '../support/editor';
import { BUILD_TIMEOUT } from '../support/project';
import { expect } from '../support/test';

const FROM_WORD = `<h1>Overview</h1><p>Look after your money <b>online</b>.</p><h1>Description</h1><p>You practise on a pretend account.</p>
<h1>Who is this training for?</h1><p>Anyone. See <a href="https://www.gov.uk/">GOV.UK</a>.</p><h1>What topics will you cover?</h1><h2>Week 1: Setting up</h2>
<p style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>·</span>Signing in safely</p><h1>Learning on this course</h1><p>With a tutor.</p>
<h1>Key Achievements</h1><p style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>·</span>Pay a bill</p>`;
const HREF = '/Training/Online%20Banking/';

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 740 };

test('a course with a photo and a class are added, published and undone', async ({
  page,
  office,
}) => {
  test.setTimeout(BUILD_TIMEOUT);
  const { press, field, preview } = office;
  // The work is done on a phone, and each screen is also checked on a desktop.
  async function expectScreen(heading: string) {
    for (const size of [DESKTOP, PHONE]) {
      await page.setViewportSize(size);
      await office.expectScreen(heading);
    }
  }
  const classDates = await (await office.live('/Class%20Dates/')).text();
  await office.go();
  await expectScreen('Website');
  await press('Add a course');
  await page.getByLabel('Title').fill('Online Banking');
  await expectScreen('Add a course');
  await press('Continue');

  await expect(office.text).toContainText('## Overview');
  await press('Publish');
  await expect(page.locator('#check-summary')).toContainText('Not published');
  await expectScreen('Online Banking');
  await page.locator('#check-summary').getByRole('link', { name: 'Summary' }).click();
  await page.keyboard.type('Pay a bill safely from your phone.');
  await field('good_for').fill('Good if your branch has closed.');
  await field('fee').fill('25');
  await field('level').selectOption('first steps');
  await page.getByLabel('Goals, 2').selectOption('everyday');
  await expect(page.getByLabel('Goals, 3')).toBeVisible();
  await office.unfold('Picture');
  const photo = { name: 'IMG_0042.jpg', mimeType: 'image/jpeg', buffer: await phonePhoto() };
  await page.locator('#picture-upload').setInputFiles(photo);
  await expect(page.locator('#picture-marks')).toContainText('needs a description', {
    timeout: 60_000,
  });
  await field('picture_description').fill('A learner with a phone');
  await office.text.press('ControlOrMeta+a');
  await paste(page, { 'text/html': FROM_WORD, 'text/plain': 'Overview' });
  await office.kept();
  await expect(page.locator('#check-summary')).toBeEmpty();

  await press('Preview');
  await expect(
    preview.getByRole('listitem').filter({ hasText: 'Signing in safely' }).last(),
  ).toBeVisible();
  const shown = preview.getByAltText('A learner with a phone');
  await expect.poll(() => widthOf(shown)).toBeGreaterThan(0);
  await expectScreen('Online Banking');
  expect((await office.live(HREF)).status).toBe(404);
  await press('Publish');
  await expect(page.getByRole('progressbar', { name: /Publishing/ })).toBeVisible();
  await office.goesLive();
  await expectScreen('Online Banking');

  await office.go();
  await press('Add a class');
  await field('course').selectOption('Online Banking');
  await field('starts').fill('2099-01-05');
  await field('times').fill('Mondays, 10am to 1pm');
  await press('Add this class');
  await press('Online Banking, 5 January 2099');
  await press('Publish');
  await office.goesLive();
  await press('See it on the website');
  await expect(page).toHaveURL(office.server.url + HREF);
  await expect(page.locator('main')).toContainText(/£25[^]*5 January 2099|5 January 2099[^]*£25/);
  await expect(page.getByAltText('A learner with a phone')).toBeVisible();
  await expect(page.getByRole('link', { name: 'GOV.UK' })).toBeVisible();

  await office.go('history');
  await expectScreen('History of the website');
  await expect(page.locator('.entries li')).toContainText([
    /Online Banking, 5 January 2099.*Jo/,
    /Online Banking.*Jo/,
  ]);
  await page.locator('.entries a').last().click();
  await press('Put the whole website back to just after this');
  await press('Restore and publish');
  await office.goesLive();
  expect((await office.live(HREF)).status).toBe(404);
  expect(await (await office.live('/Class%20Dates/')).text()).toBe(classDates);
  expect(() => office.read('training/online-banking.md')).toThrow('ENOENT');
});
