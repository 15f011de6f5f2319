import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function findProgram(...names: string[]): string | undefined {
  // Debian keeps nginx in a folder that is not on an ordinary user's PATH.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Undefined means Playwright's own download, which some networks block. */
export function findChromium(): string | undefined {
  // The headless shell opens a page much sooner than the whole browser does.
  return (
    process.env.CHROMIUM_PATH ||
    findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome')
  );
}

export function findNginx(): string | undefined {
  return findProgram('nginx');
}
