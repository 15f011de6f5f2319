import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readPdf } from '@/lib/assets/pdf/test-support/read-pdf';
import { startPreview } from '@/scripts/dev/test-support/start-preview';
import { setFields } from '../support/edited-site';
import { CONTENT_DIR, PROJECT, SCRATCH } from '../support/settings';
import { expect, test as base } from '../support/test';

const PREVIEWED = `${SCRATCH}/preview-content`;
const COURSE = `${PREVIEWED}/certifications/a-plus.md`;

const test = base.extend({
  preview: [
    async ({}, provide) => {
      rmSync(PREVIEWED, { recursive: true, force: true });
      cpSync(CONTENT_DIR, PREVIEWED, { recursive: true });
      const preview = await startPreview(PREVIEWED, PROJECT);
      await provide(preview);
      await preview.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ preview }, provide) => provide(preview.url),
});

/** In the preview, Next hydrates the whole page. */
const hydrated = (page) => page.locator('next-route-announcer').waitFor({ state: 'attached' });

// The preview compiles each route when it is first asked for.
test.slow();

test('a saved change shows by itself, and so does a mistake until it is mended', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 500/);
  const original = readFileSync(COURSE, 'utf8');
  await page.goto('/certifications/a-plus');
  await hydrated(page);
  writeFileSync(COURSE, setFields(original, { fee: '75', exam_included: 'no' }));
  await expect(page.locator('#course-info')).toContainText('£75');
  writeFileSync(COURSE, setFields(original, { sumary: 'A slip' }));
  await expect(page.locator('pre')).toContainText(/a-plus\.md:2: .*summary/);
  writeFileSync(COURSE, original);
  await expect(page.locator('h1')).toHaveText('CompTIA A+');
});

test('a new draft has a page', async ({ page }) => {
  await page.goto('/About Us/');
  writeFileSync(
    `${PREVIEWED}/pages/news.md`,
    '---\ntitle: Our News\nsummary: Soon.\ndraft: yes\n---\n\nWords.\n',
  );
  await page.locator('footer').getByRole('link', { name: 'Our News' }).click();
  await expect(page.locator('h1')).toHaveText('Our News');
});

test('the forms and the PDFs work', async ({ page, request }) => {
  await page.goto('/Contact Us/');
  await hydrated(page);
  const answers = {
    fname: 'Test',
    sname: 'Preview',
    email: 'test@example.org',
    phone: '07700 900123',
  };
  for (const [name, value] of Object.entries(answers))
    await page.locator(`[name=${name}]`).fill(value);
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.getByText('Thanks for contacting us!')).toBeVisible();

  const pdf = await request.get('/documents/fire-safety.pdf');
  expect((await readPdf(await pdf.body())).text).toContain('Fire Safety');
});

test('the search and a saved finder link work', async ({ page }) => {
  await page.goto('/Search/?q=a+plus');
  await hydrated(page);
  await expect(page.locator('[data-search] ol a').first()).toHaveText('CompTIA A+');
  await page.goto('/Find A Course/?confidence=new&goal=work&time=any');
  await hydrated(page);
  await expect(page.getByRole('heading', { name: 'Courses that could suit you' })).toBeVisible();
});
