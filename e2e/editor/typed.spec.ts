// What staff really type and upload, and what the editor says of it.
import { hugeScan } from '@/server/editor/test-support/pictures';
import { phonePhoto } from '../support/edited-site';
import { test } from '../support/editor';
import { expect } from '../support/test';

const PAGE = 'pages/open-day.md';

test('addresses, a long summary, a Mac’s file name and old dates are each read or explained', async ({
  page,
  office,
  expectedErrors,
}) => {
  test.slow();
  const { preview } = office;
  office.write(PAGE, '---\ntitle: Open Day\nsummary: Come and look round.\n---\n\nWelcome\n');
  await office.go(PAGE);
  await office.replaceText(
    'Go to "www.gov.uk" for help. Web:www.gov.uk [jo@example.org] jo\\@example.org',
  );
  const main = preview.getByRole('main');
  await expect(main).toContainText('Go to "www.gov.uk" for help.');
  await expect(main.getByRole('link', { name: 'www.gov.uk' })).toHaveCount(2);
  await expect(main.getByRole('link', { name: 'jo@example.org' })).toHaveCount(2);

  const summary = page.getByRole('textbox', { name: /^Summary/ });
  const tooLong = /is 5000 characters long\. Shorten it to 300 or fewer/;
  await summary.fill('x'.repeat(5000));
  await expect(summary).toHaveAccessibleDescription(tooLong);
  await page.reload();
  await expect(summary).toHaveAccessibleDescription(tooLong);
  await expect(page.getByText('is missing')).toHaveCount(0);
  await summary.fill('Come and look round.');
  await expect(summary).not.toHaveAccessibleDescription(tooLong);

  await page.getByRole('button', { name: 'Picture', exact: true }).click();
  const dialog = page.getByRole('dialog');
  expectedErrors.push(/422/);
  await dialog
    .getByLabel('Upload a photo')
    .setInputFiles({ name: 'scan.jpg', mimeType: 'image/jpeg', buffer: await hugeScan() });
  await expect(dialog).toContainText('101 megapixels, and the limit is 52');
  const name = 'Amina at the cafe\u0301.jpg';
  await dialog
    .getByLabel('Upload a photo')
    .setInputFiles({ name, mimeType: 'image/jpeg', buffer: await phonePhoto() });
  await expect(dialog).toContainText('is uploaded', { timeout: 60_000 });
  await dialog.getByLabel('What it shows').fill('Our tables');
  await office.press('Put it in');
  await expect(main.getByAltText('Our tables')).toHaveAttribute('data-picture', /^open-day-/);
  await expect(page.getByText('to mend before publishing')).toHaveCount(0);

  await office.go('site.md');
  const closed = page.getByRole('textbox', { name: /^Closed/ });
  await closed.fill('24 December 2019 to 3 January 2020');
  await expect(closed).toHaveAccessibleDescription(/closure to 3 January 2020 has ended/);

  expectedErrors.push(/404/);
  await office.go('pages/nowhere.md');
  await office.expectScreen('That is not here');
  await office.press('Waiting to be published');
  await expect(page.getByRole('heading', { name: 'Open Day' })).toBeVisible();
});
