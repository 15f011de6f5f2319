import { manifest } from './support/built-site';
import { ITQ, MENUS } from './support/published';
import { expect, test } from './support/test';

test.use({ javaScriptEnabled: false });

const fact = (page, label) =>
  page.locator('#course-info dl > div', { hasText: label }).locator('dd');

async function expectCourseBasics(page, duration) {
  await expect(fact(page, 'Course Duration')).toHaveText(duration);
  for (const label of ['Fee', 'Next start', 'Entry needs'])
    await expect(fact(page, label)).not.toBeEmpty();
  const href = await page.getByRole('link', { name: 'Enrol here' }).getAttribute('href');
  const { pathname, searchParams } = new URL(href, page.url());
  expect(pathname).toBe('/How%20To%20Enrol/');
  expect(manifest().forms.options.coursename.options.map(({ value }) => value)).toContain(
    searchParams.get('course'),
  );
}

test('Home has its vision, vocation and values, and the footer names the charity', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.locator('#our-vision h3')).toHaveText(['Inspire', 'Improve', 'Integrate']);
  await expect(page.locator('#our-vocation li')).toHaveCount(3);
  await expect(page.locator('#our-values h3')).toHaveText(
    'Respect Equity Partnership Safety Quality Integrity Development'.split(' '),
  );
  const { charityNumber, forms } = manifest();
  for (const words of [
    `registered charity, number ${charityNumber}`,
    forms.contact.phone,
    forms.contact.email,
  ]) {
    await expect(page.locator('footer')).toContainText(words);
  }
});

test('Projects has every section, and offers free data first', async ({ page }) => {
  await page.goto('/Projects/');
  await expect(page.locator('main h2')).toContainText([
    ...['Need free data or a device?', 'Past Projects', 'Current Projects', 'Special Projects'],
    ...[
      'DevicesDotNow and Connectivity Grants',
      'Digital Inclusion Blueprint',
      'National Databank',
    ],
    ...['Other Community Support Initiatives', 'Contact us'],
  ]);
  await page
    .locator('#free-data-or-a-device')
    .getByRole('link', { name: 'National Databank' })
    .click();
  await expect(page.getByRole('heading', { name: 'How to get free data' })).toBeInViewport();
});

test('each CompTIA page is complete, and leads to its own row of the comparison', async ({
  page,
}) => {
  test.slow();
  const questions = { 'ITF+': 75, 'Cloud Essentials+': 75, 'CySA+': 85, 'PenTest+': 85, 'A+': 90 };
  for (const title of MENUS.Certifications.CompTIA) {
    await page.goto(`/Certifications/${title}/`);
    await expectCourseBasics(page, '3-6 Months');
    await expect(fact(page, 'Assessment')).toHaveText('Multiple Choice Exam');
    await expect(fact(page, 'Awarding Body')).toHaveText('CompTIA');
    await expect(fact(page, 'Questions')).toContainText(
      `${questions[title] ?? ''} questions per exam`,
    );
    await expect(page.locator('#why-take-it h3')).toHaveCount(3);
    expect(await page.locator('#skills-you-will-learn li').count()).toBeGreaterThan(3);
    const shown = await page.locator('main').innerText();

    await page.getByRole('link', { name: 'See the exam details' }).click();
    const row = page.locator('tbody:target');
    await expect(row.getByRole('rowheader')).toHaveText(title);
    expect(shown).not.toContain(await row.locator('[data-label=Code]').innerText());
    await row.locator('summary').click();
    await expect(row.getByText('Where you sit it')).toBeVisible();
  }
});

test('the ITQ page has three levels and its units in groups', async ({ page }) => {
  await page.goto(`/Certifications/${ITQ}/`);
  await expectCourseBasics(page, '1-6 Months');
  await expect(fact(page, 'Assessment')).toHaveText('Portfolio of Evidence');
  await expect(fact(page, 'Awarding Body')).toHaveText('OCR');
  await expect(page.locator('#skills-at-each-level h3')).toHaveText([
    'Level 1',
    'Level 2',
    'Level 3',
  ]);
  expect(await page.locator('#units h3').count()).toBeGreaterThan(3);
  expect(await page.locator('#units h4').count()).toBeGreaterThan(35);
});

test('each short course has every section, and a card on the Training page', async ({ page }) => {
  for (const [category, titles] of Object.entries(MENUS.Training)) {
    for (const title of titles) {
      await page.goto('/Training/');
      const card = page
        .locator('main section', { hasText: category })
        .locator('li', { has: page.getByRole('heading', { name: title, exact: true }) });
      await expect(card).toContainText('2-6 weeks');
      await card.locator('img').click({ force: true });
      await expect(page.locator('h1')).toHaveText(title);
      await expect(page.locator('main').getByText(category, { exact: true }).first()).toBeVisible();
      await expectCourseBasics(page, '2-6 weeks');
      await expect(page.locator('main h2')).toContainText([
        'Course Info',
        'Overview',
        'Description',
        'Who is this training for?',
        'What topics will you cover?',
        'Key Achievements',
      ]);
      await expect(page.locator('#description img')).toBeVisible();
    }
  }
});

test('the pathway links to every certification', async ({ page }) => {
  await page.goto('/Certifications/');
  for (const title of Object.values(MENUS.Certifications).flat()) {
    await expect(
      page.locator(`#your-pathway a[href="/Certifications/${encodeURIComponent(title)}/"]`),
    ).toContainText(title);
  }
});

test('a printed course page keeps its facts and the phone number, and drops the menus', async ({
  page,
}) => {
  await page.goto('/Certifications/A+/');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#course-info dl')).toBeVisible();
  await expect(page.locator('header a[href^="tel:"]')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
});
