import { defineConfig } from '@playwright/test';
import { PORT, SCRATCH } from './e2e/support/settings';
import { findChromium } from './scripts/support/programs';

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/${PORT}`,
  fullyParallel: true,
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
    { name: 'site', testIgnore: '*.edited.spec.ts' },
    { name: 'build edited', testMatch: 'build-edited.setup.ts' },
    // One at a time, since their receiver's port is written into the pages.
    { name: 'edited', testMatch: '*.edited.spec.ts', dependencies: ['build edited'], workers: 1 },
  ],
  webServer: {
    command: 'node --import tsx server/cli.ts serve',
    port: PORT,
    env: {
      PORT: String(PORT),
      HOST: '127.0.0.1',
      DATA_DIR: `${SCRATCH}/data`,
      SMTP_URL: '',
      NIGHTLY_BUILD: 'no',
    },
  },
});
