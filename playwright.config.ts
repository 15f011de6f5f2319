import { defineConfig } from '@playwright/test';
import { PORT } from './e2e/support/settings';
import { findChromium, findWholeChromium } from './scripts/support/programs';

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/${PORT}`,
  globalSetup: './e2e/support/global-setup.ts',
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    baseURL: `http://127.0.0.1:${PORT}`,
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: findChromium() },
  },
  projects: [
    // These build, or use the port that is written into the edited site, so they run one at a time.
    // They come first, so that the other worker runs the rest meanwhile.
    { name: 'serial', testMatch: '*.serial.spec.ts', workers: 1 },
    { name: 'parallel', testIgnore: '*.serial.spec.ts', grepInvert: /@back/, fullyParallel: true },
    {
      // Back shows a page just as it was left, as it does for visitors.
      name: 'back',
      grep: /@back/,
      fullyParallel: true,
      use: {
        channel: 'chromium',
        launchOptions: {
          executablePath: findWholeChromium(),
          ignoreDefaultArgs: ['--disable-back-forward-cache'],
        },
      },
    },
  ],
});
