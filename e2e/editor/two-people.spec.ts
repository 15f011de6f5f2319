// Two people, and the Back button, on the editor's screens.
import { test } from '../support/editor';
import { expect } from '../support/test';

const PAGE = 'pages/open-day.md';
const TEXT = '---\ntitle: Open Day\nsummary: Come and look round.\n---\n\nWelcome\n';

test.beforeEach(async ({ page, office }) => {
  test.slow();
  office.write(PAGE, TEXT);
  await page.setViewportSize({ width: 360, height: 740 });
});

async function addParagraph({ page, text, kept }, words: string) {
  await text.press('ControlOrMeta+End');
  await page.keyboard.insertText(`\n${words}`);
  await kept();
}

test('two paragraphs at the end are both kept, though one tab closed on a keystroke', async ({
  context,
  office,
}) => {
  const sam = await office.colleague('Sam');
  const jo = await office.anotherTab();
  await jo.go(PAGE);
  await sam.go(PAGE);
  await addParagraph(sam, 'Bring a pen.');
  await addParagraph(jo, 'Tea is free');
  // The server gets this keystroke, but the tab closes before it hears so.
  const tab = jo.page;
  const arrived = new Promise<void>((resolve) => {
    void tab.route('**/typed/**', async (route) => void (await route.fetch(), resolve()));
  });
  await tab.keyboard.type('!');
  await arrived;
  await tab.close();

  await sam.go(PAGE);
  await sam.expectScreen('There are two versions');
  await sam.press('Keep both sets of changes');
  const joined = 'Welcome\n\nBring a pen.\n\nTea is free!\n';
  await expect(sam.field('body')).toHaveValue(joined);

  const resent = context.waitForEvent('response', (response) => response.url().includes('/typed/'));
  await office.go(PAGE);
  await resent;
  await office.go(PAGE);
  await expect(office.field('body')).toHaveValue(joined);
});

test('a discard gives no conflict to someone who types on, and its author can have it back', async ({
  page,
  office,
}) => {
  const sam = await office.colleague('Sam');
  await office.go(PAGE);
  await addParagraph(office, 'Tea is free.');
  const discard = async () => {
    await sam.go('waiting');
    await sam.press(/^Discard/);
    await sam.press('Discard them');
    await expect(sam.page.getByRole('status')).toContainText('are discarded');
  };
  await discard();
  await addParagraph(office, 'So is cake.');
  await expect(page.getByText('discarded while you had this open')).toBeVisible();
  await office.go(PAGE);
  await expect(office.text).toContainText('So is cake.');

  await discard();
  await office.go();
  await office.press('See it, or bring it back');
  await office.expectScreen('Set aside: Open Day');
  await office.press('Bring it back');
  await expect(office.text).toContainText('So is cake.');
});

test('Add this class, Back and Add this class again makes one class @back', async ({
  page,
  office,
}) => {
  await office.go();
  await office.press('Add a class');
  for (const isAgain of [false, true]) {
    if (isAgain) await page.goBack({ waitUntil: 'commit' });
    await office.field('course').selectOption('Mobile');
    await office.field('starts').fill('2099-01-05');
    await office.press('Add this class');
    await expect(page.getByRole('status')).toContainText('Mobile, 5 January 2099 is added');
  }
  await office.go('waiting');
  await expect(page.getByRole('link', { name: /^Open Mobile/ })).toHaveCount(1);
});

test('a rename ticks only links and course fields, and shows what each would say', async ({
  page,
  office,
}) => {
  office.write(PAGE, `${TEXT}\nTry [Mobile](/training/mobile).\n`);
  await office.go('rename/training/mobile.md');
  await office.field('title').fill('Mobile Apps & Devices');
  await office.press('Continue');
  await office.expectScreen('Update the other mentions?');
  const unit = page.getByRole('checkbox', { name: /“Using Mobile Apps & Devices IT Devices”/ });
  await expect(unit).not.toBeChecked();
  await expect(page.getByRole('checkbox', { name: /“Try Mobile Apps & Devices.”/ })).toBeChecked();
  await office.press('Update the ticked ones');
  await office.press('See changes');
  await expect(page.locator('main')).toContainText('Try [Mobile Apps & Devices]');
  await expect(page.locator('main')).not.toContainText('IT Devices');
});
