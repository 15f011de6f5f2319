/** The first release's content must build unchanged, and it holds the specification's figures. */
import { resolve } from 'node:path';
import { RELEASE_1 } from '@/lib/content/test-support/release';
import { ITQ, MENUS, ROUTES } from '../support/addresses';
import { build, BUILD_TIMEOUT } from '../support/project';
import { SCRATCH } from '../support/settings';
import { startStaticHost } from '../support/static-host';
import { expect, fact, test } from '../support/test';

const OUT_DIR = `${SCRATCH}/release-1-out`;

/** Questions, minutes, pass mark and code. The specification leaves Tech+'s to the awarding body. */
const EXAMS = {
  'A+': [90, 90, /675.*700/, '220-1101 and 220-1102'],
  'Linux+': [90, 90, /720/, 'XK0-005'],
  'Data+': [90, 90, /675/, 'DA0-001'],
  DataX: [90, 165, /pass or fail/i, 'DY0-001'],
  'DataSys+': [90, 90, /700/, 'DS0-001'],
  'ITF+': [75, 60, /650/, 'FC0-U61'],
  'Server+': [90, 90, /750/, 'SK0-005'],
  'Cloud Essentials+': [75, 60, /720/, 'CLO-002'],
  'Project+': [90, 90, /710/, 'PK0-005'],
  'Network+': [90, 90, /720/],
  'CySA+': [85, 165, /750/],
  'Cloud+': [90, 90, /750/],
  'PenTest+': [85, 165, /750/],
  'CASP+': [90, 165, /pass or fail/i],
  'Security+': [90, 90, /750/],
  'Tech+': [70, 60, /650/],
};

test.describe.configure({ mode: 'serial' });
test.use({ javaScriptEnabled: false });

let host;
test.beforeAll(async () => {
  test.setTimeout(BUILD_TIMEOUT);
  await build({ CONTENT_DIR: resolve(RELEASE_1), OUT_DIR });
  host = await startStaticHost(OUT_DIR);
});
test.afterAll(() => host?.stop());

test('every address has its page', async ({ page }) => {
  for (const [address, words] of Object.entries(ROUTES)) {
    await page.goto(`${host.url}${address}/`.replace(/\/\/$/, '/'));
    await expect(page.locator('h1')).toContainText(words);
  }
});

test('all 16 exams have the specification’s figures', async ({ page }) => {
  expect(Object.keys(EXAMS).sort()).toEqual(MENUS.Certifications.CompTIA.toSorted());
  for (const [title, [questions, minutes, mark, code = '']] of Object.entries(EXAMS)) {
    await page.goto(`${host.url}/Certifications/${title}/`);
    await expect(fact(page, 'Course Duration')).toHaveText('3-6 Months');
    await expect(fact(page, 'Assessment')).toContainText('Multiple Choice Exam');
    await expect(fact(page, 'Awarding Body')).toHaveText('CompTIA');
    await expect(fact(page, 'Questions')).toContainText(`${questions} questions per exam`);
    await expect(page.locator('#why-take-it h3')).toHaveCount(3);

    await page.getByRole('link', { name: 'See the exam details' }).click();
    const cell = (label) => page.locator(`tbody:target [data-label="${label}"]`);
    await expect(cell('Questions')).toHaveText(String(questions));
    await expect(cell('Length')).toContainText(`${minutes} minutes`);
    await expect(cell('Pass mark')).toHaveText(mark);
    await expect(page.locator('tbody:target')).toContainText(code);
  }
});

test('the other pages have the specification’s words', async ({ page }) => {
  await page.goto(host.url);
  await expect(page.locator('#our-vision h3')).toHaveText(['Inspire', 'Improve', 'Integrate']);
  await expect(page.locator('#our-vocation li')).toHaveCount(3);
  await expect(page.locator('#our-values h3')).toHaveText(
    'Respect Equity Partnership Safety Quality Integrity Development'.split(' '),
  );

  await page.goto(`${host.url}/Projects/`);
  await expect(page.locator('main h2')).toContainText([
    ...['Past Projects', 'Current Projects', 'Special Projects'],
    ...['DevicesDotNow and Connectivity Grants', 'Digital Inclusion Blueprint'],
    ...['National Databank', 'Other Community Support Initiatives', 'Contact us'],
  ]);

  await page.goto(`${host.url}/Certifications/${ITQ}/`);
  await expect(fact(page, 'Course Duration')).toHaveText('1-6 Months');
  await expect(fact(page, 'Assessment')).toHaveText('Portfolio of Evidence');
  await expect(fact(page, 'Awarding Body')).toHaveText('OCR');
  await expect(page.locator('#skills-at-each-level h3')).toHaveText([
    'Level 1',
    'Level 2',
    'Level 3',
  ]);
  await expect(page.locator('#units h4')).toHaveCount(40);

  for (const title of Object.values(MENUS.Training).flat()) {
    await page.goto(`${host.url}/Training/${title}/`);
    await expect(fact(page, 'Course Duration')).toHaveText('2-6 weeks');
  }
});
