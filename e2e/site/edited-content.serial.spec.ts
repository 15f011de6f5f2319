import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { readPdf } from '@/lib/assets/pdf/test-support/read-pdf';
import { builtFiles, builtPages, manifest, readBuilt, sitemapHrefs } from '../support/built-site';
import { buildEditedSite, EDITED } from '../support/edited-site';
import { BUILD_TIMEOUT, startServer } from '../support/project';
import { startStaticHost } from '../support/static-host';
import { expect, expectAccessible, hydrate, test as base } from '../support/test';

const { outDir, newCourse } = EDITED;
const NEW_HREF = '/Training/Email%20%26%20Video%20Calls/';
const MOVED = '/Training/Mobile/';

const test = base.extend({
  server: [
    async ({}, provide) => {
      // Playwright starts this before any `beforeAll` hook, so the build belongs here.
      await buildEditedSite();
      const server = await startServer({ OUT_DIR: outDir });
      await provide(server);
      await server.stop();
    },
    { scope: 'worker', timeout: BUILD_TIMEOUT },
  ],
  baseURL: ({ server }, provide) => provide(server.url),
});

const everyPage = () => [...builtPages(outDir), '/404.html'];
const pdfText = async (name) =>
  (await readPdf(readFileSync(`${outDir}/documents/${name}.pdf`))).text.replace(/\s+/g, ' ');

async function search(page, words) {
  await page.goto(`/Search/?q=${words}`);
  await expect(page.getByRole('status')).toContainText('for “');
  return page.locator('[data-search] ol h2').allInnerTexts();
}

test('the build warns of a heavy page', () => {
  expect(readFileSync(EDITED.warnings, 'utf8')).toMatch(
    /Warning: "Open Day" costs a visitor about \d+ KB/,
  );
});

test('a new course shows everywhere that courses do', async ({ page }) => {
  await page.goto(NEW_HREF);
  await hydrate(page);
  await expect(page.locator('h1')).toHaveText(newCourse);
  await expect(page.locator('main')).toContainText(EDITED.newSummary);
  await expect(page.locator('#course-info')).toContainText(/£1,250.*1 June 2099/);
  const course = JSON.parse(
    await page.locator('script[type="application/ld+json"]').first().textContent(),
  );
  expect(course).toMatchObject({ description: EDITED.newSummary, offers: { price: 1250 } });

  await page.getByRole('link', { name: 'Enrol here' }).click();
  await expect(page.locator('[name=coursename]')).toHaveValue(newCourse);
  await expect(page.locator(`header a[href="${NEW_HREF}"]`)).toHaveText(newCourse);
  for (const address of [
    '/Training/',
    '/Course List And Fees/',
    '/Find A Course/?confidence=new&goal=security&time=weeks',
  ]) {
    await page.goto(address);
    await expect(page.locator(`main a[href="${NEW_HREF}"]`).first()).toHaveText(newCourse);
  }
  expect(await pdfText('course-list-and-fees')).toMatch(
    /Email & Video Calls.{0,20}£1,250 1 June 2099/,
  );
  expect(await search(page, 'webcam')).toContain(newCourse);
  expect(sitemapHrefs(outDir)).toContain(NEW_HREF);
});

test('a new page is linked, searchable and in the sitemap', async ({ page }) => {
  await page.goto('/');
  await page.locator('footer').getByRole('link', { name: 'Open Day' }).click();
  await expect(page.locator('h1')).toHaveText('Open Day');
  await expectAccessible(page);
  expect(await search(page, 'open day')).toContain('Open Day');
  expect(sitemapHrefs(outDir)).toContain('/Open%20Day/');
});

test('a column that the editor aligns is aligned', async ({ page }) => {
  await page.goto('/Open Day/');
  await expect(page.getByRole('cell', { name: '12' })).toHaveCSS('text-align', 'end');
});

test('a phone photo is published upright, small and with no location', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/Open Day/');
  const photo = page.getByAltText('Our front door');
  await photo.evaluate((image) => image.decode());
  const { pathname } = new URL(await photo.evaluate((image) => image.currentSrc));
  expect(pathname).toMatch(/\.(avif|webp)$/);
  const { width, height, exif } = await sharp(outDir + decodeURIComponent(pathname)).metadata();
  expect(exif).toBeUndefined();
  expect(width).toBeLessThan(Math.min(height, 700));
  await expect(page.locator('footer').getByAltText('A sample logo')).toBeVisible();
});

test('a draft is nowhere in the export', async ({ page }) => {
  const text = builtFiles(outDir).filter((path) => /\.(html|js|json|xml)$/.test(path));
  expect(text.filter((path) => /unfinished.?course/i.test(readBuilt(path, outDir)))).toEqual([]);
  expect(await pdfText('course-list-and-fees')).not.toContain('Unfinished');
  expect(await search(page, 'unfinished course')).not.toContain('Unfinished Course');
});

test('a course that is coming soon says so, and is neither indexed nor suggested', async ({
  page,
}) => {
  await page.goto('/Training/');
  await expect(page.locator('main li', { hasText: 'Web Analytics' })).toContainText('Coming soon');
  await page.locator('main').getByRole('link', { name: 'Web Analytics' }).click();
  await expect(page.locator('h1')).toHaveText('Oops, this page is almost ready! Come back soon.');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await expectAccessible(page);
  expect(sitemapHrefs(outDir)).not.toContain('/Training/Web%20Analytics/');
  expect(await search(page, 'web analytics')).not.toContain('Web Analytics');
  await page.goto('/Find A Course/?confidence=basic&goal=data&time=weeks');
  const results = page.locator('[data-finder] > :visible');
  await expect(results).toContainText('Courses that could suit you');
  await expect(results).not.toContainText('Web Analytics');
});

test('a new phone number and a notice reach every page, and the number every PDF', async () => {
  const old = manifest().forms.contact;
  for (const href of everyPage()) {
    const html = readBuilt(href, outDir);
    const has = (words) => html.includes(words);
    expect([EDITED.phone, 'Closed on Friday', old.phone, old.phoneHref].map(has), href).toEqual([
      true,
      true,
      false,
      false,
    ]);
  }
  for (const name of ['child-protection', 'course-list-and-fees']) {
    expect(await pdfText(name)).toContain(EDITED.phone);
    expect(await pdfText(name)).not.toContain(old.phone);
  }
  expect(manifest(outDir).forms.contact.phone).toBe(EDITED.phone);
});

test('a renamed course keeps its old address, on our server and on a static host', async ({
  page,
  request,
}) => {
  const moved = await request.get(MOVED, { maxRedirects: 0 });
  expect([moved.status(), moved.headers().location]).toEqual([301, '/Training/Mobile%20Apps/']);
  const host = await startStaticHost(outDir);
  await page.goto(host.url + MOVED, { waitUntil: 'commit' });
  await expect(page.locator('h1')).toHaveText('Mobile Apps');
  await page.waitForLoadState('networkidle');
  await host.stop();
  expect(sitemapHrefs(outDir)).not.toContain(MOVED);
});

test('an Enrol link and an application that carry an earlier title still work', async ({
  page,
  request,
}) => {
  const href = '/How%20To%20Enrol/?course=Mobile';
  expect(await (await request.get(href)).text()).toMatch(
    /<option value="Mobile Apps"[^>]* selected/,
  );
  const host = await startStaticHost(outDir);
  await page.goto(host.url + href, { waitUntil: 'networkidle' });
  await expect(page.getByLabel('Course of interest')).toHaveValue('Mobile Apps');
  await host.stop();

  const reply = await request.post('/enrolnow', { data: { coursename: 'Mobile' } });
  expect(Object.keys((await reply.json()).errors)).toEqual(
    expect.not.arrayContaining(['coursename']),
  );
});

test('a closing exam and a fee show on the course, in the comparison and in the PDF', async ({
  page,
}) => {
  await page.goto('/Certifications/Network+/');
  await expect(page.locator('main')).toContainText(
    'until 1 March 2099. The version after it is N10-099.',
  );
  await expect(page.locator('#course-info')).toContainText(/Fee£350\s*Exam included/);
  await page.getByRole('link', { name: 'See the exam details' }).click();
  await expect(page.locator('tbody:target')).toContainText(/Open until 1 March 2099.*N10-099/s);
  expect(await pdfText('course-list-and-fees')).toMatch(/£350.{0,20}Exam included/);
});

test('an uploaded PDF takes the same address, and an adopted policy is no draft', async ({
  page,
}) => {
  expect(await pdfText('fire-safety')).toContain('The signed fire policy');
  expect(await pdfText('attendance')).not.toContain('This is a draft');
  await page.goto('/Policies & Resources/Attendance/');
  await expect(page.locator('main')).toContainText(
    'Adopted by the trustees on 1 June 2026. Review date: 1 June 2099.',
  );
  await expect(page.locator('main')).not.toContainText('This is a draft');
});

test('Donate offers its payment link, and only How To Enrol allows Stripe', async ({ page }) => {
  await page.goto('/Donate/');
  await expect(page.getByRole('link', { name: 'Donate by card' })).toHaveAttribute(
    'href',
    EDITED.donateLink,
  );
  expect(everyPage().filter((href) => readBuilt(href, outDir).includes('js.stripe.com'))).toEqual([
    '/How%20To%20Enrol/',
  ]);
});
