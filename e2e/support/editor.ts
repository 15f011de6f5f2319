/** A real server of its own, on a copy of the content and of the built site, with someone signed in. */
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, type Locator, type Page } from '@playwright/test';
import { runCommand } from '@/server/test-support/server-process';
import { startServer } from './project';
import { CONTENT_DIR, OUT_DIR, SCRATCH } from './settings';
import { expect, expectAccessible, expectNoSidewaysScroll } from './test';

/** The editor's screens, in one tab. */
function screensIn(page: Page, url: string) {
  return {
    page,
    go: (path = '') => page.goto(`${url}/office/website/${path}`),
    press: (name: string | RegExp) =>
      page
        .getByRole('link', { name, exact: true })
        .or(page.getByRole('button', { name, exact: true }))
        .first()
        .click(),
    /** Opens these parts of the form. */
    async unfold(...headings: string[]) {
      for (const name of headings) {
        const fold = page.locator('.fold', {
          has: page.getByRole('heading', { name, exact: true }),
        });
        if ((await fold.getAttribute('open')) === null) await fold.locator('> summary').click();
      }
    },
    field: (name: string) => page.locator(`[name="${name}"]`).first(),
    text: page.getByRole('textbox', { name: 'Text', exact: true }),
    /** Playwright's `fill` selects behind CodeMirror's back, which may put its own selection back first. */
    async replaceText(words: string) {
      await page.locator('.cm-content').press('ControlOrMeta+a');
      await page.keyboard.insertText(words);
    },
    preview: page.frameLocator('#preview-pane iframe'),
    kept: () => expect(page.locator('#kept-state')).toHaveText('Kept, not published.'),
    goesLive: () =>
      expect(page.locator('.publish')).toContainText(/Live at \d\d:\d\d/, { timeout: 240_000 }),
    async expectScreen(heading: string | RegExp) {
      await expect(page.locator('h1')).toHaveText(heading);
      await expectNoSidewaysScroll(page);
      // The preview is the public page, which has its own tests.
      await expectAccessible(page, ['#preview-pane iframe']);
    },
  };
}

async function startOffice(page: Page, folder: string, settings: Record<string, string>) {
  const env = {
    CONTENT_DIR: `${folder}/content`,
    OUT_DIR: `${folder}/out`,
    DATA_DIR: `${folder}/data`,
    PUBLISH_COMMAND: '',
    ...settings,
  };
  rmSync(folder, { recursive: true, force: true });
  cpSync(CONTENT_DIR, env.CONTENT_DIR, { recursive: true });
  cpSync(OUT_DIR, env.OUT_DIR, { recursive: true });
  const server = await startServer(env);
  const code = async (...args: string[]) =>
    /\d{8}/.exec((await runCommand(['staff', ...args], env)).stdout)![0];
  const email = 'jo@example.org';
  await page.request.post(`${server.url}/office/sign-in`, {
    form: { email, code: await code('add', email, 'Jo') },
  });

  return {
    server,
    env,
    email,
    newCode: () => code('code', email),
    ...screensIn(page, server.url),
    anotherTab: async () => screensIn(await page.context().newPage(), server.url),
    /** Someone else, on a device of their own. */
    async colleague(name: string) {
      const address = `${name.toLowerCase()}@example.org`;
      const theirs = await page.context().browser()!.newPage({ viewport: page.viewportSize() });
      page.once('close', () => void theirs.close());
      await theirs.request.post(`${server.url}/office/sign-in`, {
        form: { email: address, code: await code('add', address, name) },
      });
      return screensIn(theirs, server.url);
    },
    read: (path: string) => readFileSync(join(env.CONTENT_DIR, path), 'utf8'),
    write: (path: string, text: string) => writeFileSync(join(env.CONTENT_DIR, path), text),
    live: (href: string) => fetch(server.url + href),
  };
}

/** Fails on any error in the browser, but for those in `expectedErrors`. */
export const test = base.extend<{
  office: Awaited<ReturnType<typeof startOffice>>;
  expectedErrors: RegExp[];
  serverSettings: Record<string, string>;
}>({
  expectedErrors: async ({}, provide) => provide([]),
  serverSettings: async ({}, provide) => provide({}),
  async office({ page, context, expectedErrors, serverSettings }, provide, { testId }) {
    page.setDefaultTimeout(45_000);
    const errors: string[] = [];
    context.on('weberror', (event) => errors.push(String(event.error())));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const folder = `${SCRATCH}/editing-${testId}`;
    const office = await startOffice(page, folder, serverSettings);
    await provide(office);
    // A page that was still loading would otherwise report the server's stopping as an error.
    await Promise.all(context.pages().map((each) => each.close()));
    await office.server.stop();
    rmSync(folder, { recursive: true, force: true });
    expect(errors.filter((error) => !expectedErrors.some((known) => known.test(error)))).toEqual(
      [],
    );
  },
});

/** As the browser does it, with both forms of the text on the clipboard. */
export function paste(page: Page, clipboard: Record<string, string>) {
  return page.evaluate((forms) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(forms)) clipboardData.setData(type, text);
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  }, clipboard);
}

/** Zero unless the picture loads, which it does only once it is in view. */
export async function widthOf(picture: Locator) {
  await picture.scrollIntoViewIfNeeded();
  return picture.evaluate((image) => image.naturalWidth);
}
