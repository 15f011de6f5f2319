/** The pages against the model, so that an editor's change never fails a test. */
import { AVAILABILITY_LABELS, isDescribed } from '@/lib/model/courses';
import { model } from '../support/built-site';
import { expect, fact, test } from '../support/test';

test.use({ javaScriptEnabled: false });

const headings = (items) => items.map(({ heading }) => heading);
const ofKind = async (kind) =>
  (await model()).courses.filter((course) => course.kind === kind && isDescribed(course));

async function expectCourseBasics(page, course) {
  await expect(page.locator('h1')).toHaveText(course.full_name);
  await expect(fact(page, 'Course Duration')).toHaveText(course.duration.text);
  await expect(fact(page, 'Entry needs')).toHaveText(course.entry_needs ?? 'Ask us');
  await expect(fact(page, 'Fee')).toContainText(course.fee?.text ?? 'Ask us');
  await expect(fact(page, 'Next start')).not.toBeEmpty();
  if (course.kind !== 'short course') {
    await expect(fact(page, 'Assessment')).toContainText(course.assessment);
    await expect(fact(page, 'Awarding Body')).toHaveText(course.awarding_body);
  }
  if (course.availability !== 'open') return;
  const href = await page.getByRole('link', { name: 'Enrol here' }).first().getAttribute('href');
  const { pathname, searchParams } = new URL(href, page.url());
  expect([pathname, searchParams.get('course')]).toEqual(['/How%20To%20Enrol/', course.form_value]);
}

test('Home has its vision, vocation and values, and the footer names the charity', async ({
  page,
}) => {
  const { fixed, site } = await model();
  await page.goto('/');
  for (const name of ['Our Vision', 'Our Vocation', 'Our Values']) {
    const { id, heading, items } = fixed.home.sections[name];
    await expect(page.locator(`#${id} :is(h2, h3)`)).toHaveText([heading, ...headings(items)]);
  }
  for (const words of [
    `registered charity, number ${site.charity_number}`,
    site.phone,
    site.email,
  ]) {
    await expect(page.locator('footer')).toContainText(words);
  }
});

test('Projects has every section, and offers its highlights first', async ({ page }) => {
  const { projects } = await model();
  await page.goto('/Projects/');
  await expect(page.locator('main h2')).toContainText(projects.map(({ title }) => title));
  for (const { title, id } of projects.filter(({ highlight }) => highlight)) {
    await page.locator('#free-data-or-a-device').getByRole('link', { name: title }).click();
    await expect(page.locator(`[id="${id}"] > h2`)).toBeInViewport();
  }
});

test('each certification’s page is complete, and leads to its own row of the comparison', async ({
  page,
}) => {
  test.slow();
  for (const course of await ofKind('certification')) {
    await page.goto(course.href);
    await expectCourseBasics(page, course);
    const { number_of_questions, exam_code } = course.exam_details;
    await expect(fact(page, 'Questions')).toContainText(
      `${number_of_questions} questions per exam`,
    );
    await expect(page.locator('#why-take-it h3')).toHaveText(headings(course.cards));
    await expect(page.locator('#skills-you-will-learn h3')).toHaveText(headings(course.objectives));

    await page.getByRole('link', { name: 'See the exam details' }).click();
    const row = page.locator('tbody:target');
    await expect(row.getByRole('rowheader')).toHaveText(course.title);
    await expect(row).toContainText(exam_code);
    await row.locator('summary').click();
    await expect(row.getByText('Where you sit it')).toBeVisible();
  }
});

test('a qualification’s page has its levels, and its units in groups', async ({ page }) => {
  const { unitGroups } = await model();
  for (const course of await ofKind('qualification')) {
    await page.goto(course.href);
    await expectCourseBasics(page, course);
    await expect(page.locator('#skills-at-each-level h3')).toHaveText(headings(course.levels));
    await expect(page.locator('#units h3')).toHaveText(headings(unitGroups));
    await expect(page.locator('#units h4')).toHaveText(
      unitGroups.flatMap(({ units }) => units.map(({ unit_title }) => unit_title)),
    );
  }
});

test('each short course has every section, and a card on the Training page', async ({ page }) => {
  for (const course of await ofKind('short course')) {
    await page.goto('/Training/');
    const card = page
      .locator('main section', { hasText: course.category })
      .locator('li', { has: page.getByRole('heading', { name: course.title, exact: true }) });
    await expect(card).toContainText(course.duration.text);
    await card.locator('img').click({ force: true });
    await expect(
      page.locator('main').getByText(course.category, { exact: true }).first(),
    ).toBeVisible();
    await expectCourseBasics(page, course);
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
});

test('the pathway links to every certification, and marks those that cannot be taken', async ({
  page,
}) => {
  await page.goto('/Certifications/');
  for (const { menu, href, title, availability } of (await model()).courses) {
    if (menu !== 'Certifications') continue;
    const words = [title, AVAILABILITY_LABELS[availability]].filter(Boolean).join(' ');
    await expect(page.locator(`#your-pathway a[href="${href}"]`)).toContainText(words);
  }
});

test('a photograph that is cropped to fit keeps its top', async ({ page }) => {
  for (const href of ['/', '/Training/']) {
    await page.goto(href);
    const crops = await page.locator('main picture').evaluateAll((pictures) =>
      pictures.map((picture) => {
        picture.dataset.photo = '';
        const { objectFit, objectPosition } = getComputedStyle(picture.querySelector('img'));
        return `${objectFit} ${objectPosition}`;
      }),
    );
    expect(new Set(crops)).toEqual(new Set(['cover 50% 0%']));
  }
});

test('a printed course page keeps its facts and the phone number, and drops the menus', async ({
  page,
}) => {
  await page.goto((await ofKind('certification'))[0].href);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#course-info dl')).toBeVisible();
  await expect(page.locator('header a[href^="tel:"]')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
});
