import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { readPdf } from '@/lib/assets/pdf/test-support/read-pdf';
import { manifest } from '../support/built-site';
import { expect, test } from '../support/test';

const POLICIES = [
  'Child Protection',
  'Contingency Planning for Financial Risk Assessment',
  'Students Handbook',
  'Data Protection and GDPR',
  'Fire Safety',
  'Health and Safety',
  'Policies Statements',
  'Risk Management Strategy Statement',
  'Staff Handbook',
  'GDPR Data Breach',
  'Attendance',
  'E-Policy',
  'Preventing Extremism and Radicalisation',
];

/** Lines break in other places on paper, and a word can be split between two tags. */
const squeezed = (text: string) => text.replace(/\s/g, '');

/** Clicks the link, and checks that the file is the size that the link says. */
async function download(page: Page, link: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
  const bytes = readFileSync(await file.path());
  const [, size, unit] = /\(PDF, ([\d.]+) (KB|MB)\)/.exec(await link.innerText())!;
  expect(file.suggestedFilename()).toMatch(/\.pdf$/);
  if (unit === 'KB') expect(Number(size)).toBe(Math.ceil(bytes.length / 1000));
  else expect(size).toBe((bytes.length / 1e6).toFixed(1));
  return { ...(await readPdf(bytes)), size: bytes.length };
}

/** Checks what every generated PDF has, and that it holds each of these pieces of its web page. */
function expectGenerated(
  pdf: Awaited<ReturnType<typeof download>>,
  title: string,
  pieces: string[],
) {
  const { charityNumber, forms } = manifest();
  expect(pdf).toMatchObject({ title, language: 'en-GB', author: forms.contact.name });
  expect(pdf.size).toBeLessThan(100_000);
  pdf.pages.forEach(({ text }, index) => {
    expect(text).toContain(charityNumber);
    expect(text).toContain(forms.contact.phone);
    expect(text).toContain(`Page ${index + 1} of ${pdf.pages.length}`);
  });
  const spoken = pdf.tags.filter(({ role }) => role === 'Document').map(({ text }) => text);
  expect(pieces.length).toBeGreaterThan(5);
  expect(pieces.filter((piece) => !squeezed(spoken.join('')).includes(squeezed(piece)))).toEqual(
    [],
  );
}

function isUploaded(href: string) {
  const file = href.replace(/^\/documents\/(.*)\.pdf$/, 'content/policies/$1.md');
  return /^upload: *\S/m.test(readFileSync(file, 'utf8'));
}

for (const title of POLICIES) {
  test(`${title} downloads, and says what its web page says`, async ({ page }) => {
    await page.goto('/Policies & Resources/');
    const link = page.getByRole('link', { name: `Download ${title} (PDF` });
    const pdf = await download(page, link);
    if (isUploaded((await link.getAttribute('href'))!)) return;

    await page.getByRole('link', { name: new RegExp(`^Read online ?: ${title}$`) }).click();
    await expect(page.locator('h1')).toHaveText(title);
    const body = page.locator('main div:has(> h2[id])');
    const pieces = await body.locator('h2, h3, p, th, td, li:not(:has(li))').allTextContents();
    expectGenerated(pdf, title, pieces);
    const saysDraft = (text: string) => text.includes('This is a draft');
    expect(saysDraft(pdf.text)).toBe(saysDraft(await page.locator('main').innerText()));
  });
}

test('the course list and fees downloads, with every row of the web page', async ({ page }) => {
  await page.goto('/How To Enrol/');
  const pdf = await download(page, page.getByRole('link', { name: /^Download/ }));

  await page.getByRole('link', { name: 'Read the list online' }).click();
  await page.waitForURL(/Fees/);
  // The page has a full stop between a fee and its note, where the PDF has a new line.
  const rows = (await page.locator('main tr').allTextContents()).map((row) =>
    row.replace('. Exam', 'Exam'),
  );
  expectGenerated(pdf, await page.locator('h1').innerText(), rows);
  expect((await page.request.get('/documents/course-list-and-fees.pdf')).headers()).toMatchObject({
    'content-type': 'application/pdf',
  });
});

test('a wide table scrolls on a phone, and prints with every column', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/Deposit And Cancellation Terms/');
  const box = page.locator('.table-scroll').first();
  const names = Array.from({ length: 9 }, (_, column) => `Responsibilities${column}`);
  const cells = names.map((name) => `<td>${name}</td>`).join('');
  await box.locator('table').evaluate((table, html) => (table.innerHTML = html), cells);
  const hidden = () => box.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
  expect(await hidden()).toBeGreaterThan(0);
  await expect(box).toHaveCSS('background-attachment', /local.*scroll/);

  await page.setViewportSize({ width: 670, height: 900 });
  await page.emulateMedia({ media: 'print' });
  expect(await hidden()).toBe(0);
});

test('the cancellation form prints on one sheet of its own', async ({ page }) => {
  await page.goto('/Deposit And Cancellation Terms/');
  const form = await page.locator('#cancellation-form, #cancellation-form ~ *').allInnerTexts();
  const { pages } = await readPdf(await page.pdf({ format: 'A4' }));
  const sheet = squeezed(pages.at(-1)!.text);
  expect(sheet.startsWith(squeezed(form[0]!))).toBe(true);
  for (const part of form) expect(sheet).toContain(squeezed(part));
});
