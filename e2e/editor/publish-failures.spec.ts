// Publishing when something is wrong, with the real check and the quick stand-in for the build.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { testBuilderEnv } from '@/server/test-support/test-builder';
import { test as base } from '../support/editor';
import { OUT_DIR, SCRATCH } from '../support/settings';
import { expect } from '../support/test';

const [GOOD, BAD] = ['pages/about-us.md', 'training/mobile.md'];

/** The folder stands for the host too, and the copy fails until it has a file named `up`. It hangs on `slow`. */
const test = base.extend<{ host: string }>({
  async host({}, provide, { testId }) {
    const folder = `${SCRATCH}/host-${testId}`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/real-check`, '');
    await provide(folder);
  },
  serverSettings: ({ host }, provide) =>
    provide({
      ...testBuilderEnv(host),
      CONTROL: host,
      SITE_TEMPLATE: OUT_DIR,
      PUBLISH_TIMEOUT: '3',
      PUBLISH_COMMAND: `cd "${host}" && if [ -e slow ]; then rm slow; sleep 600; fi && ls up && cp "$OUT_DIR/content/${GOOD}" copied`,
    }),
});

test.beforeEach(() => test.slow());

async function publishSummary(office, words: string) {
  await office.go(GOOD);
  await office.field('summary').fill(words);
  await office.kept();
  await office.press('Publish');
}

test('a file broken by hand stays behind, and is named, while another is published', async ({
  page,
  office,
  host,
}) => {
  writeFileSync(`${host}/up`, '');
  const live = office.read(BAD);
  office.write(BAD, live.replace(/^level:.*$/m, 'level: dizzy'));
  await publishSummary(office, 'All about us.');
  await office.goesLive();
  expect(await (await office.live(`/content/${BAD}`)).text()).toBe(live);
  await page.getByText('1 change by hand is still waiting').click();
  await office.press('See what was changed by hand');
  await office.expectScreen('Waiting to be published');

  await office.press(/: Level$/);
  await expect(page).toHaveURL(/mobile\.md#level$/);
  await expect(page.locator('#check-summary')).toContainText('1 thing to mend before publishing');
});

test('a copy that fails or hangs raises an alarm, and Try again clears it', async ({
  page,
  office,
  host,
}) => {
  const alarm = page.getByRole('region', { name: 'Trouble with the website' });
  await publishSummary(office, 'All about us.');
  await expect(page.locator('.publish')).toContainText('visitors may not see it yet', {
    timeout: 60_000,
  });
  await office.press('Go to Try again');
  await expect(alarm).toContainText('could not be copied');
  await office.expectScreen('About Us');
  await office.go('waiting');
  await expect(page.locator('main')).not.toContainText('up to date');
  expect(existsSync(`${host}/copied`)).toBe(false);

  writeFileSync(`${host}/up`, '');
  writeFileSync(`${host}/slow`, '');
  await office.press('Try again');
  await expect(page.locator('.publish')).toContainText('may not see', { timeout: 60_000 });
  expect(['slow', 'copied'].filter((name) => existsSync(`${host}/${name}`))).toEqual([]);
  await office.press('Try again');
  await office.goesLive();
  expect(readFileSync(`${host}/copied`, 'utf8')).toContain('All about us.');
  await office.press('Waiting to be published');
  await expect(page.locator('main')).toContainText('The website is up to date');
  await expect(page.locator('main')).not.toContainText('could not be copied');
});
