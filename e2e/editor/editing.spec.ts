// The editor's screen, without a build. The serial specs beside this one publish.
import { phonePhoto } from '../support/edited-site';
import { paste, test, widthOf } from '../support/editor';
import { byRole, openOrSkip, OTHER_BROWSERS } from '../support/other-browsers';
import { expect } from '../support/test';

const PAGE = 'pages/open-day.md';
const TEXT = '---\n# A note\ntitle: Open Day\nsummary: Come and look round.\n---\n\nWelcome\n';

test.beforeEach(async ({ office }) => {
  test.slow();
  office.write(PAGE, TEXT);
});

test('the buttons write Markdown by keyboard, and the check and the preview follow', async ({
  page,
  office,
}) => {
  const { press, text, preview } = office;
  const { keyboard } = page;
  await office.go(PAGE);
  await expect(preview.locator('h1')).toHaveText('Open Day');
  await expect(preview.locator('h1')).toHaveCSS('font-family', /^figtree/);
  const frame = await (await page.locator('#preview-pane iframe').elementHandle()).contentFrame();
  expect(await frame.evaluate(() => self.origin)).toBe('null');

  await text.press('ControlOrMeta+End');
  await keyboard.type('\nWhat to bring');
  await keyboard.press('Shift+Tab');
  await keyboard.press('Enter');
  await keyboard.type('\n\nA pen');
  await keyboard.press('ControlOrMeta+b');
  await keyboard.press('End');
  await keyboard.press('Shift+Tab');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) await keyboard.press(key);
  await keyboard.press('Enter');
  await press('Our details');
  await page.getByLabel('Which one').selectOption('{{phone}}');
  await press('Put it in');
  await keyboard.press('Enter');
  await press('Link');
  await press('Put it in');
  await expect(page.getByRole('dialog')).toContainText('Choose one of our pages');
  await office.expectScreen('Open Day');
  await page.getByLabel('One of our pages').selectOption({ label: 'Policies & Resources' });
  await press('Put it in');
  await press('Table');
  await page.getByRole('button', { name: 'Picture', exact: true }).click();
  await page
    .getByRole('dialog')
    .getByLabel('Upload a photo')
    .setInputFiles({ name: 'door.jpg', mimeType: 'image/jpeg', buffer: await phonePhoto() });
  await expect(page.getByRole('dialog')).toContainText('door.jpg is uploaded', { timeout: 60_000 });
  await press('Put it in');
  await page.getByLabel('What it shows').fill('Our door');
  await keyboard.press('Enter');
  await expect(office.field('body')).toHaveValue(
    /^Welcome\n\n## What to bring\n\n- A \*\*pen\*\*\n- \{\{phone\}\}\n- \[Policies & Resources\]\(\/Policies-&-Resources\)\n\n\| Heading [^!]*\|\n\n!\[Our door\]\(pictures\/door-\w+\.jpg\)\n$/,
  );
  await expect(preview.locator('main :is(h2, strong, td)')).toContainText([
    'What to bring',
    'pen',
    'Words',
  ]);
  await expect.poll(() => widthOf(preview.getByAltText('Our door'))).toBeGreaterThan(0);
  await press('Desktop');
  await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(1280);

  await text.focus();
  await keyboard.insertText('\n\nمرحبا {{fone}}');
  const line = page.locator('.cm-line:has(.cm-lintRange-error)');
  await expect(line).toHaveText('مرحبا {{fone}}');
  await expect(line).toHaveCSS('direction', 'rtl');
  await expect(text).toHaveAccessibleDescription(/Did you mean "\{\{phone\}\}"\?/);
  await office.unfold('Other settings');
  await office.field('order').fill('first');
  await expect(office.field('order')).toHaveAccessibleDescription(/"first" is not a number/);
  await office.field('order').press('Enter');
  await office.expectScreen('Open Day');
  await expect(page.locator('.publish')).toHaveCount(0);
  expect(office.read(PAGE)).toBe(TEXT);
});

test('several lines sent at once, as by dictation, change nothing else in a long text', async ({
  page,
  office,
}) => {
  await office.go('training/social-media.md');
  await office.unfold('Text');
  await office.text.click();
  const before = await office.field('body').inputValue();
  await page.keyboard.press('Control+End');
  await expect(page.locator('.cm-line').last()).toBeInViewport();
  await page.keyboard.insertText('one\ntwo');
  await office.kept();
  await expect(office.field('body')).toHaveValue(`${before}one\ntwo`);
});

test('typing at the end of a marked line keeps the blank line below it', async ({
  page,
  office,
}) => {
  const { keyboard } = page;
  await office.go(PAGE);
  await office.replaceText('Call {{fone}} now\n\nSecond line');
  const red = page.locator('.cm-lintRange-error');
  await expect(red).toHaveText('Call {{fone}} now');
  await red.click();
  await keyboard.press('End');
  await keyboard.type(' x', { delay: 100 });
  await expect(red).toHaveText('Call {{fone}} now x');
  await expect(office.field('body')).toHaveValue('Call {{fone}} now x\n\nSecond line');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('a mark’s words and a paste’s notes are in sight, however long the text', async ({
    page,
    office,
  }) => {
    office.write(PAGE, `${TEXT}\nCall {{fone}} now\n${'\nMore words.\n'.repeat(30)}`);
    await office.go(PAGE);
    const words = page.locator('.cursor-marks');
    await page.locator('.cm-lintRange-error').tap();
    await expect(words).toContainText('Did you mean "{{phone}}"?');
    await expect(words).toBeInViewport({ ratio: 1 });
    await office.expectScreen('Open Day');

    await page.keyboard.press('ControlOrMeta+End');
    await expect(words).toBeHidden();
    await paste(page, { 'text/html': '<h2>Our door</h2><p>It is red.<img src="door.png"></p>' });
    await expect(page.locator('#paste-note .notice-warning')).toBeInViewport({ ratio: 1 });
    await office.expectScreen('Open Day');
    await office.press('Close');

    await page.getByRole('link', { name: 'Line 3' }).tap();
    await expect(office.text).toBeFocused();
    await expect(words).toBeInViewport({ ratio: 1 });
  });
});

test('what is typed before the script arrives is kept, with the focus and the cursor', async ({
  page,
  office,
}) => {
  const { keyboard } = page;
  const { field } = office;
  async function openWithoutScriptYet() {
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    await page.route('**/script/*', (route) => arrival.then(() => route.continue()), { times: 1 });
    await page.goto(`${office.server.url}/office/website/training/social-media.md`, {
      waitUntil: 'commit',
    });
    const form = await page.locator('#file-form').elementHandle();
    return async () => {
      arrive();
      await expect(page.locator('.cm-editor')).toBeAttached();
      // React replaces the elements of a page that differs from its own first render.
      expect(await form.evaluate(({ isConnected }) => isConnected)).toBe(true);
    };
  }

  let scriptArrives = await openWithoutScriptYet();
  await office.unfold('Details', 'Who it suits');
  await field('fee').fill('25');
  await field('coming_soon').check();
  const goals = page.locator('[name=goals]');
  const lists = await goals.count();
  await goals.last().selectOption({ index: 1 });
  await field('summary').fill('Come day.');
  for (let step = 0; step < 4; step++) await keyboard.press('ArrowLeft');
  await scriptArrives();
  await office.kept();
  await keyboard.type('any ');
  await expect(goals).toHaveCount(lists + 1);
  await office.kept();

  scriptArrives = await openWithoutScriptYet();
  await expect(field('summary')).toHaveValue('Come any day.');
  await expect(field('fee')).toHaveValue(/25/);
  await expect(field('coming_soon')).toBeChecked();
  await office.unfold('Text');
  await field('body').fill('One three');
  for (let step = 0; step < 5; step++) await keyboard.press('ArrowLeft');
  await scriptArrives();
  await keyboard.type('two ');
  await expect(field('body')).toHaveValue('One two three');
});

test.describe('without a script', () => {
  test.use({ javaScriptEnabled: false });

  test('the plain form saves, and lists its marks', async ({ page, office }) => {
    await office.go(PAGE);
    await office.field('summary').fill('Meet the tutors.');
    await office.text.fill('Call {{fone}} now');
    await office.press('Save');
    await expect(page.locator('main')).toContainText('Your changes are kept.');
    await expect(office.field('summary')).toHaveValue('Meet the tutors.');
    await expect(page.locator('.line-marks')).toContainText(/Line 1.*Did you mean/);
  });
});

test('typing outlives a closed tab, a lost signal and an expired sign-in, and can be discarded', async ({
  page,
  context,
  office,
  expectedErrors,
}) => {
  const { press, field } = office;
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await page.setViewportSize({ width: 360, height: 740 });
  const tab = await context.newPage();
  await tab.goto(`${office.server.url}/office/website/${PAGE}`);
  await tab.locator('[name=heading]').fill('Come in');
  await tab.close();
  await office.go(PAGE);
  await expect(field('heading')).toHaveValue('Come in');

  await context.setOffline(true);
  await field('summary').fill('Meet the tutors.');
  await expect(page.locator('#kept-state')).toHaveText('Kept on this device only.');
  await context.setOffline(false);
  await office.kept();

  await context.clearCookies();
  await office.replaceText('Everyone is welcome.\n');
  await press('Sign in again');
  await page.getByLabel('Your email address').fill(office.email);
  await page.getByLabel('Code').fill(await office.newCode());
  await press('Sign in');
  await expect(office.text).toHaveText('Everyone is welcome.');

  await press('See changes');
  await office.expectScreen('Unpublished changes');
  await expect(page.locator('.compare-added')).toContainText([
    'Meet the tutors.',
    'Come in',
    'Everyone is welcome',
  ]);
  await press(/^Discard/);
  await press('Discard them');
  await office.go(PAGE);
  await expect(field('summary')).toHaveValue('Come and look round.');
});

test('a change on the disk meanwhile is shown beside ours, and each other screen passes axe', async ({
  page,
  office,
  expectedErrors,
}) => {
  const { press, field, expectScreen } = office;
  expectedErrors.push(/status of 422/);
  await page.setViewportSize({ width: 360, height: 740 });
  office.write(
    'pages/more.md',
    '---\ntitle: More\nsummary: More.\n---\n\nSee [Open Day](/open-day).\n',
  );
  await office.go(PAGE);
  office.write(PAGE, TEXT.replace('Welcome', 'Changed by hand'));
  await field('summary').fill('Changed here.');
  await press('See both, and choose');
  await expectScreen('There are two versions');
  await expect(page.locator('.compare')).toContainText(['Changed by hand', 'Changed here.']);
  await press('Keep both sets of changes');
  await expect(field('summary')).toHaveValue('Changed here.');
  await expect(office.text).toHaveText('Changed by hand');

  await office.unfold('Picture');
  await page
    .locator('#picture-upload')
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('words') });
  await expect(page.locator('#picture-upload-state')).toContainText(
    '"a.jpg" is damaged, or is not a kind of picture',
  );
  for (const action of ['Copy', 'Hide', 'Delete', 'Rename']) {
    await office.go(PAGE);
    await press(action);
    await expectScreen(RegExp(`^${action} Open Day`));
  }
  await field('title').fill('Open Evening');
  await press('Continue');
  await expectScreen('Update the other mentions?');
  await press('Update the ticked ones');
  await expect(field('previous_titles')).toHaveValue('Open Day');

  await office.go('to-do');
  await expectScreen('To do on the website');
  await office.go();
  await press('Put up a notice');
  await expect(field('notice')).toBeFocused();
  await expectScreen('The charity’s details');
  await office.go('?q=changed+by+hand');
  await expectScreen('Search the website');
  await press('Open Evening');
  await expect(office.text).toBeFocused();
  await office.go('?to=fee');
  await expectScreen('Fees');
  await office.go('?to=policy');
  await expectScreen('Which policy?');
  await page.locator('#policies li a').first().click();
  await expect(field('upload')).toBeFocused();
  await expectScreen(/./);
});

for (const other of OTHER_BROWSERS) {
  test(`in ${other.name}, typing is kept, checked and previewed`, async ({ office }) => {
    const browser = await openOrSkip(other);
    const find = (role: string, name: RegExp) => byRole(browser, role, name, 'main');
    try {
      await browser.goto(`${office.server.url}/office/website/${PAGE}`);
      await (await find('textbox', /email address/)).type(office.email);
      await (await find('textbox', /Code/)).type(`${await office.newCode()}${browser.enter}`);
      await (await find('textbox', /^Heading/)).type('Come in');
      await (await find('button', /^Subheading$/)).click();
      await find('link', /^See changes$/);
      // In a narrow window, there is no frame until Preview is pressed.
      const toggle = "const button = document.getElementById('show-preview');";
      await (
        await browser.element(`${toggle} return button.offsetParent ? button : null;`)
      )?.click();
      await expect
        .poll(() => browser.element("return document.querySelector('iframe') && document.body;"))
        .not.toBeNull();
      // The frame cannot be looked into, but it answers only once it has drawn the page.
      await browser.element(`addEventListener('message', () => (document.title = 'Drawn'));
        document.querySelector('iframe').src += ''; return null;`);
      await expect
        .poll(() => browser.element("return document.title === 'Drawn' ? document.body : null;"))
        .not.toBeNull();
      await expect(async () => {
        await office.go(PAGE);
        expect(await office.field('body').inputValue()).toBe('### Welcome\n');
      }).toPass();
      await expect(office.field('heading')).toHaveValue('Come in');
    } finally {
      await browser.close();
    }
  });
}

test('a form starts short on a phone, and a fold opens for a link or a mistake', async ({
  page,
  office,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await office.go('certifications/a-plus.md');
  await expect(office.field('fee')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(4000);
  expect((await page.locator('body > header').boundingBox()).height).toBeLessThan(100);

  await office.go('training/mobile.md#good_for');
  await expect(office.field('good_for')).toBeFocused();
  await office.field('good_for').fill('');
  await page.getByRole('heading', { name: 'Who it suits' }).click();
  await office.kept();
  await page.reload();
  await expect(office.field('good_for')).toBeVisible();
  await expect(office.field('exam_code').or(office.field('picture'))).toBeHidden();
});

test('a shared drawing is replaced with a photo', async ({ page, office }) => {
  await office.go('pictures');
  await office.expectScreen('Pictures and drawings');
  await office.press('Entrance');
  const photo = { name: 'IMG_0042.jpg', mimeType: 'image/jpeg', buffer: await phonePhoto() };
  await page.getByLabel('Upload a photo').setInputFiles(photo);
  await expect
    .poll(() => widthOf(page.getByAltText('The picture that you uploaded')))
    .toBeGreaterThan(0);
  await office.expectScreen('Replace the drawing “Entrance”');
  await expect(page.getByRole('link', { name: 'About Us' })).toBeVisible();
});
