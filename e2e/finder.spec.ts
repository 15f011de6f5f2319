import { manifest } from './support/built-site';
import { PHONE } from './support/settings';
import { expect, expectAccessible, expectNoSidewaysScroll, hydrated, test } from './support/test';

test.use(PHONE);

const results = (page) => page.getByRole('region', { name: 'Courses that could suit you' });

async function answer(page, ...labels) {
  for (const label of labels) await page.getByLabel(label).check();
  await page.getByRole('button', { name: 'Show my courses' }).click();
}

test('three answers lead from Home to an application with the course chosen', async ({ page }) => {
  await page.goto('/');
  await page.locator('main').getByRole('link', { name: 'Find a course' }).click();
  await hydrated(page);
  await answer(page, 'I am new to computers', 'To have a career in IT', 'A few months');
  await expect(results(page)).toBeFocused();
  await expect(results(page).getByRole('heading', { level: 3 })).toHaveText(['CompTIA Tech+']);
  await expect(page.locator('#talk-to-a-person')).toContainText(manifest().forms.contact.phone);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await results(page).getByRole('link', { name: 'Enrol here' }).click();
  await expect(page.locator('[name=coursename]')).toHaveValue('Tech+');
});

test('the answers live in the address, so Back, Forward and a shared link work', async ({
  page,
  context,
}) => {
  await page.goto('/Find A Course/');
  await hydrated(page);
  await answer(page, 'I am new to computers', 'in daily life', 'A few weeks');
  const first = await results(page).innerText();
  await answer(page, 'I already have a job in IT', 'To protect computers');
  await expect(page).toHaveURL(/\?confidence=professional&goal=security&time=weeks$/);
  await expect(results(page)).toContainText('takes longer than a few weeks');

  await page.goBack();
  await expect(results(page)).toHaveText(first, { useInnerText: true });
  await expect(page.getByLabel('I am new to computers')).toBeChecked();
  await page.goBack();
  await expect(results(page)).toBeHidden();
  await page.goForward();
  await expect(results(page)).toBeVisible();

  const friend = await context.newPage();
  await friend.goto(page.url());
  await expect(results(friend)).toHaveText(first, { useInnerText: true });
  await expect(results(friend)).toBeInViewport();
});

test('a missing or made-up answer is asked for again', async ({ page }) => {
  await page.goto('/Find A Course/?confidence=new&goal=constructor&time=any');
  await expect(page.getByRole('group', { name: 'What do you want?' })).toContainText(
    'Choose the answer',
  );
  await expect(page.getByLabel('in daily life')).toBeFocused();
  await expectAccessible(page);
  await answer(page, 'in daily life');
  await expect(results(page)).toBeVisible();
});

test('answers sent before React arrives are not lost', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/_next/**/*.js', (route) => released.then(() => route.continue()));
  await page.goto('/Find A Course/', { waitUntil: 'domcontentloaded' });
  await answer(page, 'I am confident', 'numbers and data', 'I am not sure');
  await expect(page).toHaveURL(/goal=data/);
  release();
  await expect(results(page)).toContainText('Data+');
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('it lists starting points by confidence, and a person to talk to', async ({ page }) => {
    await page.goto('/Find A Course/');
    await expect(page.getByRole('radio')).toHaveCount(0);
    await expect(page.locator('#starting-points h3')).toHaveCount(4);
    await expect(page.locator('#talk-to-a-person a[href^="tel:"]')).toBeVisible();
    await page.locator('#starting-points').getByRole('link', { name: 'Tech+' }).click();
    await expect(page.locator('h1')).toHaveText('CompTIA Tech+');
  });
});
