/** Makes sure that the tests have a browser, and nginx where it can be installed without asking. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findNginx, findWholeChromium } from './programs';

function run(command: string): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

function hasBrowser(): boolean {
  return existsSync(findWholeChromium() ?? chromium.executablePath());
}

const missing = [
  ...(hasBrowser() ? [] : ['chromium', 'chromium-headless-shell']),
  ...(findNginx() ? [] : ['nginx-light']),
];
if (missing.length > 0 && process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
  run(`apt-get update -qq && apt-get install -y -qq ${missing.join(' ')}`);
}
if (!hasBrowser()) run('npx playwright install chromium');
if (!hasBrowser()) {
  console.error(
    'The tests need Chromium or Chrome. Install one, or set CHROMIUM_PATH to its program.',
  );
  process.exitCode = 1;
}
