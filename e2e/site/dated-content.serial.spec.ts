import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { HtmlValidate } from 'html-validate';
import sharp from 'sharp';
import { addDays, today } from '@/lib/model/dates';
import { firstVisits } from '@/scripts/bench/bytes';
import { HOUR, startOfDay, ukTimeInWords } from '@/server/support/time';
import { manifest, model, readBuilt } from '../support/built-site';
import { DATED, writeDatedContent } from '../support/dated-site';
import {
  APPLICATION,
  field,
  fillIn,
  OFFICE_EMAIL,
  openOffice,
  sendButton,
  startOn,
} from '../support/forms';
import { BUILD_TIMEOUT, startServer } from '../support/project';
import { OUT_DIR } from '../support/settings';
import { startStaticHost } from '../support/static-host';
import { expect, expectAccessible, expectNoSidewaysScroll, fact, test } from '../support/test';

test.describe.configure({ mode: 'serial' });

const NEW_PAGES = [
  ...['/', '/Class Dates/', '/Certifications/A%2B/', '/Questions/', '/About Us/', '/Contact Us/'],
  ...['/News And Events/', '/News And Events/Page 2/', '/News And Events/Example Open day/'],
  ...[
    '/News And Events/Example A new term begins/',
    '/About Us/Example Back to work/',
    '/How To Enrol/',
  ],
];

const alarmsOf = async ({ url }) =>
  (await (await fetch(`${url}/healthz`)).json()).alarms.map(({ name }) => name);

let office;
test.afterAll(() => office?.close());

test('a server whose site is from yesterday rebuilds it, and survives a build that fails', async () => {
  test.setTimeout(BUILD_TIMEOUT);
  await writeDatedContent();
  const { contentDir, outDir, published } = DATED;
  for (const path of [outDir, published]) rmSync(path, { recursive: true, force: true });
  cpSync(OUT_DIR, outDir, { recursive: true });
  writeFileSync(
    `${outDir}/site.json`,
    JSON.stringify({ ...manifest(), builtOn: addDays(today(), -1).iso }),
  );
  const copy = `node -e "fs.cpSync(process.env.OUT_DIR + '/feed.xml', '${published}')"`;
  const env = {
    OUT_DIR: outDir,
    CONTENT_DIR: contentDir,
    NIGHTLY_BUILD: 'yes',
    PUBLISH_COMMAND: copy,
  };
  const patience = { timeout: 500_000 };

  writeFileSync(`${contentDir}/classes/wrong.md`, '---\ncourse: Welding\n---\n');
  const failing = await startServer(env);
  await expect.poll(() => alarmsOf(failing), patience).toContain('build-failed');
  expect((await fetch(failing.url)).status).toBe(200);
  await failing.stop();

  rmSync(`${contentDir}/classes/wrong.md`);
  office = await openOffice(env);
  const isOver = async () => existsSync(published) || (await alarmsOf(office)).length > 0;
  await expect.poll(isOver, patience).toBe(true);
  expect(await alarmsOf(office)).toEqual([]);
  await expect
    .poll(async () => (await fetch(`${office.url}/Class Dates/`)).text())
    .toContain('Example room');
  expect(readFileSync(published, 'utf8').match(/<entry>/g)).toHaveLength(15);
});

async function apply(page) {
  const answers = APPLICATION.answers();
  delete answers.coursename;
  await fillIn(page, answers);
  await sendButton(page).click();
  const reference = await page.locator('.form-reference strong').innerText();
  await expect.poll(() => office.mailsAbout(reference)).toHaveLength(2);
  const [toOffice, toSender] = [true, false].map(
    (isOffice) =>
      office
        .mailsAbout(reference)
        .find(({ to }) => JSON.stringify(to).includes(OFFICE_EMAIL) === isOffice).text,
  );
  const [record] = await office.recordsOf(answers);
  return { record, toOffice, toSender, thanks: await page.locator('[data-thanks]').innerText() };
}

const offered = (page) => field(page, 'class');
const chosen = (page) => page.locator('[name=class]:checked');
const classNamed = (name) => manifest(DATED.outDir).classes.find((each) => each.name === name);

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with JavaScript ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('a class file leads to a stored application that names it', async ({ page }) => {
      await page.goto(`${office.url}/Certifications/A+/`);
      await expect(fact(page, 'Fee')).toHaveText('£450, or free on Universal Credit');
      await page.getByRole('link', { name: 'Apply for this class' }).nth(1).click();
      await expect(chosen(page)).toHaveValue('example-7');
      await expect(offered(page)).toHaveCount(6);

      const { record, toOffice, toSender, thanks } = await apply(page);
      expect(record).toMatchObject({ coursename: 'A+', class: 'example-7' });
      for (const words of [toOffice, toSender, thanks]) {
        expect(words).toContain('A+');
        expect(words).toContain(classNamed('example-7').label);
      }
      for (const words of [thanks, toSender]) {
        expect(words).toContain(`after our office reopens on ${DATED.reopens.text}`);
        expect(words).toMatch(/^(?![^]*48 hours)[^]*deposit/);
      }
      expect(toOffice).toContain(ukTimeInWords(startOfDay(DATED.reopens.iso) + 48 * HOUR));
    });

    test('a full class takes its waiting list, and a free course asks for no deposit', async ({
      page,
    }) => {
      await page.goto(`${office.url}/Training/${DATED.freeCourse}/`);
      await expect(page.locator('main')).not.toContainText(/deposit/i);
      await page.getByRole('link', { name: 'Join the waiting list' }).first().click();
      const { record, toOffice, toSender, thanks } = await apply(page);
      expect(record).toMatchObject({ coursename: DATED.freeCourse, class: 'example-8' });
      expect(toOffice).toContain('CLASS FULL');
      for (const words of [thanks, toSender]) expect(words).toMatch(/is full[^]*waiting list/);
      expect(thanks + toSender).not.toMatch(/deposit/i);
    });
  });
}

test('the classes follow the course, and the choice outlives a reload', async ({ page }) => {
  await startOn(page, `${office.url}/How To Enrol/`);
  await field(page, 'coursename').selectOption('Social Media');
  await page.locator('[name=class][value=example-4]').check();
  await page.reload();
  await expect(chosen(page)).toHaveValue('example-4');
  await field(page, 'coursename').selectOption('Mobile');
  await expect(offered(page)).toHaveCount(0);
});

test('a saved link to a class that has closed says so', async ({ page }) => {
  await page.goto(`${office.url}/How To Enrol/?course=A%2B&class=last-year`);
  await expect(page.getByText('no longer taking applications')).toBeVisible();
});

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  for (const link of ['course=A%2B&class=example-7', 'course=A%2B'])
    test(`changing the course from ${link} asks which of its dates suits`, async ({
      page,
      expectedErrors,
    }) => {
      expectedErrors.push(/status of 422/);
      const answers = { ...APPLICATION.answers(), coursename: 'Social Media' };
      await page.goto(`${office.url}/How To Enrol/?${link}`);
      await fillIn(page, answers);
      await sendButton(page).click();
      await expect(page.locator('[data-notice]')).toContainText('Which date suits you');
      expect(await office.recordsOf(answers)).toEqual([]);
      await page.locator('[name=class][value=example-4]').check();
      await sendButton(page).click();
      await expect(page.locator('[data-thanks]')).toContainText(classNamed('example-4').label);
      expect(await office.recordsOf(answers)).toMatchObject([{ ...answers, class: 'example-4' }]);
    });
});

test('an unknown class is stored and flagged, never refused', async ({ request }) => {
  const answers = { ...APPLICATION.answers(), class: 'last-year' };
  const reply = await request.post(`${office.url}/enrolnow`, { data: answers });
  expect(await office.recordsOf(answers)).toMatchObject([{ class: 'last-year' }]);
  const { reference } = await reply.json();
  await expect
    .poll(() =>
      office
        .mailsAbout(reference)
        .map(({ text }) => text)
        .join(),
    )
    .toContain('CLASS UNKNOWN');
});

test('where nothing rebuilds, what has ended is hidden', async ({ page }) => {
  const host = await startStaticHost(DATED.outDir);
  const shown = (locator) => locator.filter({ visible: true });
  const after = (locator) =>
    locator.locator('[data-after]').evaluate((span) => getComputedStyle(span, '::after').content);
  const noonIn = (days) => page.clock.setFixedTime(`${addDays(today(), days).iso}T12:00Z`);
  const rows = shown(page.locator('main li[data-until]'));

  await noonIn(5);
  await page.goto(`${host.url}/Class Dates/`);
  await expect(rows).toHaveCount(30);
  await expect(shown(page.locator('header [data-until]'))).toHaveText(['The lift is being mended']);

  await noonIn(7);
  await page.reload();
  await expect(shown(page.locator('header [data-until]'))).toHaveCount(0);
  await expect(rows.first().getByRole('link', { name: 'Apply' })).toHaveCount(0);
  expect(await after(rows.first())).toBe('"Applications have closed"');
  await page.goto(`${host.url}/Training/Mobile/`);
  expect([
    await fact(page, 'Next start').innerText(),
    await after(fact(page, 'Next start')),
  ]).toEqual(['', '"Ask us"']);

  await noonIn(11);
  await page.goto(`${host.url}/Class Dates/`);
  await expect(rows).toHaveCount(29);
  await page.goto(`${host.url}/News And Events/`);
  await expect(page.getByRole('heading', { name: 'Coming events' })).toHaveCount(0);
  await host.stop();
});

test('Home, the lists and the downloads follow the files', async ({ page, request }) => {
  await page.goto(office.url);
  await expect(page.locator('#classes-starting-soon h3')).toHaveText([
    'A+',
    DATED.freeCourse,
    'Network+',
  ]);
  await expect(page.locator('#latest-news h3')).toHaveCount(4);
  const calendar = await request.get(
    office.url +
      (await page.getByRole('link', { name: 'Add to calendar' }).first().getAttribute('href')),
  );
  expect(calendar.headers()['content-type']).toContain('text/calendar');

  await page.goto(`${office.url}/News And Events/Example Bring your phone drop-in/`);
  await expect(page.getByText('This event has passed')).toBeVisible();
  await page.goto(`${office.url}/How To Enrol/`);
  await expect(page.locator('#how-enrolling-works')).toContainText(
    `reopens on ${DATED.reopens.text}`,
  );
  await page.goto(`${office.url}/Contact Us/`);
  await expect(page.locator('#opening-hours, #directions, #access')).toHaveText([/^Directions/]);
  await page.goto(`${office.url}/About Us/`);
  const report = await page
    .getByRole('link', { name: 'Our report (PDF, 1 KB)' })
    .getAttribute('href');
  expect(await (await request.get(office.url + report)).text()).toBe('%PDF-1.7');

  const middle = { left: 90, top: 90, width: 1, height: 1 };
  const pixel = await sharp(`${DATED.outDir}/apple-icon.png`).extract(middle).raw().toBuffer();
  expect(pixel.toString('hex')).toMatch(/^f.0000/);
});

test('the new pages are valid, accessible and light', async ({ page, browser }) => {
  test.slow();
  const validator = new HtmlValidate({ extends: ['html-validate:standard'] });
  for (const href of NEW_PAGES) {
    expect((await validator.validateString(readBuilt(href, DATED.outDir))).results).toEqual([]);
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(office.url + href);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
  const visits = await firstVisits(browser, office.url, NEW_PAGES);
  const budget = (href) => (['/Contact Us/', '/How To Enrol/'].includes(href) ? 45_000 : 60_000);
  expect(visits.filter(({ href, total, scripts }) => total > budget(href) || scripts > 0)).toEqual(
    [],
  );
});

test('with nothing to list, no page links to the lists', async () => {
  const { classes } = manifest();
  const { news, events } = await model();
  const hasNews = news.length > 0 || events.some(({ passed }) => !passed);
  const home = readBuilt('/');
  expect([home.includes('/Class%20Dates/'), home.includes('/News%20And%20Events/')]).toEqual([
    classes.some(({ starts }) => starts >= today()),
    hasNews,
  ]);
});
