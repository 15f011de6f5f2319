// The office sets a cookie, which the other specs' `test` forbids.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { descendantsOf } from '@/lib/build/test-support/processes';
import { Changes } from '@/server/editor/changes/changes';
import { ENQUIRY, postJson } from '@/server/test-support/posts';
import { runCommand } from '@/server/test-support/server-process';
import { buildEditedSite, EDITED } from '../support/edited-site';
import { BUILD_TIMEOUT, startServer } from '../support/project';
import { SCRATCH } from '../support/settings';
import { expect, expectAccessible, expectNoSidewaysScroll } from '../support/test';

const FOLDER = `${SCRATCH}/publishing`;
const env = {
  CONTENT_DIR: `${FOLDER}/content`,
  OUT_DIR: `${FOLDER}/out`,
  DATA_DIR: `${FOLDER}/data`,
};
const OPEN_DAY = 'pages/open-day.md';

/** Kills the process that builds for this server, which is the one that started Next. */
async function killBuildOf(server) {
  await expect(() => {
    const next = descendantsOf(server.pid).find(({ command }) => /next[ -]build/.test(command));
    expect(next).toBeDefined();
    process.kill(next.parent, 'SIGKILL');
  }).toPass({ timeout: 60_000, intervals: [50] });
}

test.beforeAll(buildEditedSite);

test.use({ viewport: { width: 360, height: 740 } });

test('real builds: a mistake, a killed build, a change by hand, and undoing it', async ({
  page,
}) => {
  test.setTimeout(BUILD_TIMEOUT);
  rmSync(FOLDER, { recursive: true, force: true });
  cpSync(EDITED.contentDir, env.CONTENT_DIR, { recursive: true });
  cpSync(EDITED.outDir, env.OUT_DIR, { recursive: true });
  const file = join(env.CONTENT_DIR, OPEN_DAY);
  const original = readFileSync(file, 'utf8');
  const server = await startServer(env);
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

  const live = async () => (await fetch(`${server.url}/Open%20Day/`)).text();
  const press = (name: string) => page.locator('main :is(a, button)', { hasText: name }).click();
  const waiting = () => page.goto(`${server.url}/office/website/waiting`);
  const outcome = (words: RegExp) =>
    expect(page.locator('.publish')).toContainText(words, { timeout: 240_000 });
  async function expectScreen(heading: string) {
    await expect(page.locator('h1')).toHaveText(heading);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }

  try {
    const { stdout } = await runCommand(['staff', 'add', 'ed@example.org', 'Ed', '--editor'], env);
    const form = { email: 'ed@example.org', code: /\d{8}/.exec(stdout)![0] };
    await page.request.post(`${server.url}/office/sign-in`, { form });

    const changes = new Changes(join(env.DATA_DIR, 'website'));
    const [base, next] = [original, original.replace('look round', 'meet our tutors')].map((text) =>
      changes.keep(Buffer.from(text)),
    );
    const authors = [{ name: 'Jo', email: 'jo@example.org' }];
    const files = { [OPEN_DAY]: { base, next } };
    changes.put({ path: OPEN_DAY, title: 'Open Day', files, authors, at: Date.now() });
    writeFileSync(file, original.replace('summary', 'sumary'));
    await waiting();
    await expectScreen('Waiting to be published');
    await press('Discard Open Day');
    await expectScreen('Discard these changes?');
    await press('Discard them');

    await press('Publish the changes');
    await outcome(/Not published.*by hand.*Open Day.*summary/i);
    await expectScreen('Publish the changes made by hand');

    writeFileSync(file, original.replace('Call', 'Telephone'));
    await waiting();
    await press('Publish the changes');
    await press('Stop it updating');
    const stage = async () => (await page.request.get(page.url())).text();
    await expect.poll(stage, { timeout: 120_000, intervals: [100] }).toContain('making the pages');
    await killBuildOf(server);
    expect((await postJson(`${server.url}/contactform`, ENQUIRY)).status).toBe(201);
    await expectScreen('Publish the changes made by hand');
    await expect.poll(stage).toContain('stopped part way');
    expect(await live()).not.toContain('Telephone');

    await waiting();
    await press('Publish the changes');
    await outcome(/Live at \d\d:\d\d/);
    expect(await live()).toContain('Telephone');
    await expectScreen('Publish the changes made by hand');

    await press('History');
    await expectScreen('History of the website');
    await page.getByRole('link', { name: 'history began' }).click();
    await press('Put the whole website back');
    await expectScreen('Put the whole website back?');
    await page.getByRole('link', { name: 'Changed by hand' }).first().click();
    await expectScreen('Changed by hand');
    await page.goBack();
    await press('Restore and publish');
    await outcome(/Live at/);
    expect(await live()).not.toContain('Telephone');
    expect(readFileSync(file, 'utf8')).toBe(original);
    await waiting();
    await expect(page.locator('main')).toContainText('Nothing is waiting');
    expect(errors).toEqual([]);
  } finally {
    await server.stop();
  }
});
