/**
 * A build locks and rewrites .next/ and .cache/ in the folder where it runs. Tests therefore build
 * in a copy of the project, and never disturb a site that the same clone is serving.
 */
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

const SOURCES = [
  'app',
  'components',
  'content',
  'lib',
  'public',
  'scripts',
  'server',
  'next.config.mjs',
  'package.json',
  'tsconfig.json',
];

/** Node's arguments for what `npm run build` runs, without PUBLISH_COMMAND. */
export const BUILD = ['--import', 'tsx', 'scripts/build.ts', '--no-publish'];

/**
 * Copies the present sources to `folder`, and keeps any build caches that are there already.
 * The folder must be inside the project, since Next will not follow a link to packages outside it.
 */
export function copyProject(folder: string) {
  mkdirSync(folder, { recursive: true });
  for (const source of SOURCES) {
    rmSync(join(folder, source), { recursive: true, force: true });
    cpSync(source, join(folder, source), { recursive: true });
  }
  const packages = join(folder, 'node_modules');
  if (!existsSync(packages)) symlinkSync(resolve('node_modules'), packages, 'junction');
}

/** Makes a copy with no caches, and gives its path. The caller removes it. */
export function freshProjectCopy() {
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync(resolve('.cache/project-'));
  copyProject(folder);
  return folder;
}
