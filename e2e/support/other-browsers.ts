/** Debian's Firefox and WebKit, which Playwright cannot drive: it needs builds of its own. */
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';
import { findProgram, freePort } from '@/scripts/support/programs';
import { expect } from './test';

interface Control {
  click: () => Promise<unknown>;
  type: (keys: string) => Promise<unknown>;
}

interface Driver {
  goto: (url: string) => Promise<unknown>;
  /** The element that a function's body returns, if it returns one. */
  element: (body: string) => Promise<Control | null>;
  enter: string;
  close: () => Promise<unknown>;
}

async function openFirefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    defaultViewport: { width: 1280, height: 800 },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    element: async (body) => (await page.evaluateHandle(`(() => {${body}})()`)).asElement(),
    enter: '\n',
    close: () => browser.close(),
  };
}

async function openWebKit(): Promise<Driver> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // In a group of its own, so that the screen and the driver can be ended together.
  const server = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-server.pid);
  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    return {
      goto: (address) => driver.get(address),
      async element(body) {
        const found = await driver.executeScript(body);
        return found && { click: () => found.click(), type: (keys) => found.sendKeys(keys) };
      },
      enter: '\uE007',
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const OTHER_BROWSERS = [
  { name: 'Firefox', programs: ['firefox-esr'], open: openFirefox },
  { name: 'WebKit', programs: ['WebKitWebDriver', 'xvfb-run'], open: openWebKit },
];

export function openOrSkip({ name, programs, open }: (typeof OTHER_BROWSERS)[number]) {
  const missing = programs.filter((program) => !findProgram(program));
  if (missing.length > 0) {
    const note = `${name} is not tested without ${missing.join(' and ')}. .ci/run installs them.`;
    if (process.env.CI) throw new Error(note);
    console.warn(note);
    test.skip(true, note);
  }
  return open();
}

const TESTING_LIBRARY = readFileSync(
  'node_modules/@testing-library/dom/dist/@testing-library/dom.umd.min.js',
  'utf8',
);

/** Waits for the first element that can be seen with this role and name, as a visitor would. */
export async function byRole(driver: Driver, role: string, name: RegExp, within = 'body') {
  const body = `if (!window.TestingLibraryDom) (function () { ${TESTING_LIBRARY}\n}).call(window);
    const found = window.TestingLibraryDom.queryAllByRole(document.querySelector('${within}'), '${role}', { name: ${name} })
      .find((element) => element.getClientRects().length > 0);
    found?.scrollIntoView({ block: 'center' });
    return found ?? null;`;
  let found: Control | null;
  await expect(async () => {
    found = await driver.element(body);
    expect(found, `a ${role} called ${name}`).not.toBeNull();
  }).toPass({ timeout: 20_000 });
  return found!;
}
