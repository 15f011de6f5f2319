import { MENUS } from '../support/addresses';
import { PHONE } from '../support/settings';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  holdScripts,
  hydrate,
  hydrated,
  test,
} from '../support/test';

const nav = (page) => page.getByRole('navigation', { name: 'Main' });
const button = (page, name) => nav(page).locator('summary', { hasText: name });
const link = (page, name) => nav(page).getByRole('link', { name, exact: true });

test('the top links are in order, and the current page is marked', async ({ page }) => {
  await page.goto('/About Us/');
  await expect(nav(page).getByRole('link')).toHaveText([
    'Home',
    'Projects',
    'Policies & Resources',
    'Contact us',
    'About us',
    'How To Enrol',
  ]);
  await expect(nav(page).locator('[aria-current]')).toHaveText('About us');
});

for (const [menu, groups] of Object.entries(MENUS)) {
  test(`${menu} has its groups in order, in columns of five`, async ({ page }) => {
    await page.goto('/');
    await button(page, menu).hover();
    for (const [group, titles] of Object.entries(groups)) {
      const links = nav(page).getByRole('list', { name: group }).getByRole('link');
      await expect(links).toContainText(titles);
      const lefts = await links.evaluateAll((all) =>
        all.map((a) => a.getBoundingClientRect().left),
      );
      const columns = [...new Set(lefts)];
      expect(lefts).toEqual(lefts.map((_left, index) => columns[Math.floor(index / 5)]));
    }
    await expectAccessible(page);
  });
}

for (const stage of ['before', 'after']) {
  test.describe(`${stage} React arrives`, () => {
    test.beforeEach(async ({ page }) => {
      if (stage === 'before') await holdScripts(page);
      await page.goto('/Projects/');
      if (stage === 'after') await hydrate(page);
    });

    test('hover opens one menu at a time, and leaving closes it', async ({ page }) => {
      await button(page, 'Training').hover();
      await link(page, 'Mobile').hover();
      await button(page, 'Certifications').hover();
      await expect(link(page, 'A+')).toBeVisible();
      await expect(link(page, 'Mobile')).toBeHidden();
      await page.mouse.move(5, 700);
      await expect(link(page, 'A+')).toBeHidden();
    });

    test('the keyboard opens, enters and shuts it', async ({ page }) => {
      await button(page, 'Training').press('Enter');
      await page.keyboard.press('Tab');
      await expect(link(page, 'Artificial Intelligence')).toBeFocused();
      await button(page, 'Training').press('Space');
      await expect(link(page, 'Mobile')).toBeHidden();
    });
  });
}

test.describe('with React', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('/Projects/');
    await hydrate(page);
  });

  test('a click after a hover keeps it open, and a second click closes it', async ({ page }) => {
    await button(page, 'Training').hover();
    await button(page, 'Training').click();
    await expect(link(page, 'Mobile')).toBeVisible();
    await button(page, 'Training').click();
    await expect(link(page, 'Mobile')).toBeHidden();
  });

  test('after a link is followed, it stays closed until the pointer returns', async ({ page }) => {
    await button(page, 'Certifications').hover();
    await link(page, 'A+').click();
    await expect(page.locator('h1')).toHaveText('CompTIA A+');
    await expect(link(page, 'DataX')).toBeHidden();
    await button(page, 'Certifications').hover();
    await expect(link(page, 'DataX')).toBeVisible();
  });

  test('the keyboard opens, enters, escapes and leaves it', async ({ page }) => {
    const training = nav(page).getByRole('button', { name: 'Training' });
    await training.focus();
    await expect(training).toHaveAttribute('aria-expanded', 'false');
    await page.keyboard.press('Enter');
    await expect(training).toHaveAttribute('aria-expanded', 'true');
    await page.keyboard.press('Tab');
    await expect(link(page, 'Artificial Intelligence')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(training).toBeFocused();
    await expect(training).toHaveAttribute('aria-expanded', 'false');

    await page.keyboard.press('Space');
    await link(page, 'Help me choose').focus();
    await page.keyboard.press('Tab');
    await expect(button(page, 'Certifications')).toBeFocused();
    await expect(training).toHaveAttribute('aria-expanded', 'false');
  });

  test('Escape dismisses a hovered menu without moving the pointer', async ({ page }) => {
    await button(page, 'Training').hover();
    // React renders a hover a moment later, and until then there is nothing to dismiss.
    await expect(button(page, 'Training')).toHaveAttribute('aria-expanded', 'true');
    await expect(link(page, 'Mobile')).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'Training').hover({ position: { x: 9, y: 9 } });
    await expect(link(page, 'Mobile')).toBeHidden();
  });
});

test('an open menu keeps its state and its focus while React arrives', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto('/');
  await button(page, 'Training').press('Enter');
  await page.keyboard.press('Tab');
  release();
  await hydrated(page);
  await expect(link(page, 'Artificial Intelligence')).toBeFocused();
  await button(page, 'Training').press('Enter');
  await expect(link(page, 'Mobile')).toBeHidden();
});

test('a straight path from a button to its furthest links keeps the menu open', async ({
  page,
}) => {
  await page.goto('/');
  await hydrate(page);
  const from = await button(page, 'Certifications').boundingBox();
  const links = nav(page).locator(
    '[data-dropdown=Certifications] ul[aria-label] > li:first-child a',
  );
  for (const index of [0, -1]) {
    await page.mouse.move(from.x + from.width / 2, from.y + 4);
    const target = links.nth(index);
    const [name, to] = [await target.innerText(), await target.boundingBox()];
    await page.mouse.move(to.x + 20, to.y + to.height / 2, { steps: 25 });
    await expect(nav(page).locator('a:hover')).toHaveText(name);
  }
});

test('the first Tab offers to skip the menu', async ({ page }) => {
  await page.goto('/');
  await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.locator('main :focus')).toHaveText('Find a course');
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`by touch, with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ ...PHONE, javaScriptEnabled });

    test('the phone menu leads to a course', async ({ page }) => {
      await page.goto('/');
      await expect(link(page, 'Projects')).toBeHidden();
      await button(page, 'Menu').tap();
      await button(page, 'Training').tap();
      await button(page, 'Certifications').tap();
      if (javaScriptEnabled) await expectAccessible(page);
      await link(page, 'Security+').tap();
      await expect(page.locator('h1')).toHaveText('CompTIA Security+');
    });

    test('the phone menu leads to Get Involved', async ({ page }) => {
      await page.goto('/');
      await button(page, 'Menu').tap();
      await link(page, 'Get Involved').tap();
      await expect(page.locator('h1')).toHaveText('Get Involved');
    });

    test('on a wide screen, a tap opens and closes a menu', async ({ page }) => {
      await page.setViewportSize({ width: 1280, height: 800 });
      await page.goto('/');
      await button(page, 'Training').tap();
      await expect(link(page, 'Mobile')).toBeVisible();
      await button(page, 'Training').tap();
      await expect(link(page, 'Mobile')).toBeHidden();
    });

    test('on a wide screen, the menu that was tapped last can be used', async ({ page }) => {
      await page.setViewportSize({ width: 1280, height: 800 });
      await page.goto('/');
      await button(page, 'Certifications').tap();
      await button(page, 'Training').tap();
      await link(page, 'Mobile').tap();
      await expect(page.locator('h1')).toHaveText('Mobile');
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Back restores the page from its cache, with the menu shut @back', async ({ page }) => {
    await page.goto('/');
    await page.evaluate(() =>
      addEventListener('pageshow', ({ persisted }) => (document.title = `cached: ${persisted}`)),
    );
    await button(page, 'Menu').tap();
    await link(page, 'Projects').tap();
    await page.waitForURL(/Projects/);
    await page.goBack({ waitUntil: 'commit' });
    await expect(page).toHaveTitle('cached: true');
    await expect(link(page, 'Projects')).toBeHidden();
  });
});

test('zoomed to 320 by 256, the last link can be reached', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await page.goto('/');
  await button(page, 'Menu').click();
  await button(page, 'Certifications').click();
  await expectNoSidewaysScroll(page);
  await link(page, 'See and compare them all').click({ trial: true });
  await link(page, 'How To Enrol').click();
  await expect(page.locator('h1')).toHaveText('How To Enrol');
});
