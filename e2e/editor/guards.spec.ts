// An editor's job that changes how people pay stops before it builds, so this needs no build.
import { runCommand } from '@/server/test-support/server-process';
import { test } from '../support/editor';
import { expect, expectNoSidewaysScroll } from '../support/test';

const LINK = `https://buy.stripe.com/${'aB3dE6gH9'.repeat(6)}`;

test('an editor’s payment link waits for the office, which sees all of it', async ({
  page,
  office,
}) => {
  test.slow();
  const { url } = office.server;
  async function signIn(email: string, code: string) {
    await page.context().clearCookies();
    await page.request.post(`${url}/office/sign-in`, { form: { email, code } });
  }
  const added = await runCommand(['staff', 'add', 'ed@example.org', 'Ed', '--editor'], office.env);
  await signIn('ed@example.org', /\d{8}/.exec(added.stdout)[0]);
  const notice = page.getByRole('note', { name: 'How people pay' });

  await office.go('pages/donate.md');
  await office.text.press('ControlOrMeta+End');
  await page.keyboard.insertText(`\n[Give now](${LINK})`);
  await expect(notice).toContainText('Only someone with the office role can publish it', {
    timeout: 45_000,
  });
  await office.press('Publish');
  await page.getByText('it waits for someone with the office role').waitFor();
  expect(office.read('pages/donate.md')).not.toContain(LINK);

  await signIn(office.email, await office.newCode());
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${url}/office/`);
  await office.press('1 to check and publish');
  await expect(notice).toContainText(LINK);
  await expectNoSidewaysScroll(page);
  await office.press('Open Donate');
  await expect(notice).toContainText('Publish it only if you are sure');
});
