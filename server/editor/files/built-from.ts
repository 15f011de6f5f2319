/** Each built site names the content that it was built from, so the editor can tell what is live. */
import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** This file holds one digest of all the content. It is copied wherever the site goes, and tells a reader nothing. */
const BUILT_FROM = '.built-from';

export function writeBuiltFrom(site: string, digest: string): void {
  writeFileSync(join(site, BUILT_FROM), digest);
}

/** Gives undefined for a site that an earlier release built. */
export function readBuiltFrom(site: string): Promise<string | undefined> {
  return readFile(join(site, BUILT_FROM), 'utf8').catch(() => undefined);
}
