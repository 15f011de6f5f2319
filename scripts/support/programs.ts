import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';

export function findProgram(...names: string[]): string | undefined {
  // Debian keeps nginx in a folder that is not on an ordinary user's PATH.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Undefined means Playwright's own download, which some networks block. */
export function findChromium(): string | undefined {
  // The headless shell opens a page much sooner than the whole browser does.
  return process.env.CHROMIUM_PATH || findProgram('chromium-headless-shell') || findWholeChromium();
}

/** Only the whole browser has the back/forward cache. */
export function findWholeChromium(): string | undefined {
  return process.env.CHROMIUM_PATH || findProgram('chromium', 'chromium-browser', 'google-chrome');
}

/** For a program that cannot be asked to choose its own. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export function findNginx(): string | undefined {
  return findProgram('nginx');
}
