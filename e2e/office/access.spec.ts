// The office sets a cookie, which the other specs' `test` forbids.
import { test } from '@playwright/test';
import { APPLICATION, postJson } from '@/server/test-support/posts';
import { runCommand } from '@/server/test-support/server-process';
import { manifest } from '../support/built-site';
import { startServer } from '../support/project';
import { expect, expectAccessible, expectNoSidewaysScroll } from '../support/test';

test.use({ viewport: { width: 360, height: 740 } });

test('staff sign in, add a person, read the report and erase a record, on a phone @back', async ({
  page,
}) => {
  test.slow();
  const server = await startServer();
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

  async function expectScreen(heading: string | RegExp) {
    await expect(page.locator('h1')).toHaveText(heading);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
  const press = (name: string) =>
    page.locator('a, button, summary').filter({ hasText: name, visible: true }).click();
  async function signIn(email: string, ...rest: string[]) {
    const { stdout } = await runCommand(['staff', ...rest], { DATA_DIR: server.dataDir });
    await page.goto(`${server.url}/office/`);
    await expectScreen('Sign in');
    await page.getByLabel('Your email address').fill(email);
    await page.getByLabel('Code').fill(/\d{8}/.exec(stdout)![0]);
    await press('Sign in');
  }

  try {
    const lists = Object.entries(manifest().forms.options);
    const chosen = Object.fromEntries(lists.map(([name, { options }]) => [name, options[0].value]));
    await postJson(`${server.url}/enrolnow`, { ...APPLICATION, ...chosen });
    await page.goto(`${server.url}/office/`);
    await expectScreen('Set up the office');
    await signIn('jo@example.org', 'add', 'jo@example.org', 'Jo');

    await press('More');
    await press('Staff');
    await page.getByLabel('Name').fill('Ed');
    await page.getByLabel('Email address').fill('ed@example.org');
    await page.getByLabel('Editor').check();
    await press('Add this person');
    await expectScreen('Staff');

    await press('More');
    await press('Report');
    await expectScreen('Applications report');
    await press('Make it safe to share');
    const download = page.waitForEvent('download');
    await press('Download for Excel');
    expect((await download).suggestedFilename()).toMatch(/to-share\.csv$/);

    await press('All forms');
    await press('Copy or erase');
    await page.getByLabel('Their name').fill('sian oneill');
    await press('Find their records');
    await expectScreen(/^Copy or erase/);
    await press('See a copy to print');
    await expectScreen('Your information');
    await page.goBack({ waitUntil: 'commit' });
    await press('Erase…');
    await expectScreen('Erase this record?');
    await press('for good');
    await expect(page.getByRole('status')).toContainText('Erased 1 record');
    expect(await server.submissions()).toEqual([]);

    await press('Sign out');
    await signIn('ed@example.org', 'code', 'ed@example.org');
    await expectScreen('Website');
    expect(errors).toEqual([]);
  } finally {
    await server.stop();
  }
});
