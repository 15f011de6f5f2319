/** Has Next render the pages, and compile the app first only if the code has changed. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { serialize } from 'node:v8';
import { fingerprint } from '@/lib/assets/cache';
import type { Content } from '@/lib/model/content';
import { environment } from '@/lib/settings/environment';
import { listFiles, remove, write } from './files';

/** The same folder as in next.config.mjs. */
export const EXPORT = '.cache/export';
const CHECKED_CONTENT = '.cache/checked-content';
/** This file holds the `compiledChecksum` of a good build. Next deletes it whenever it compiles. */
const COMPILED = '.next/compiled-from';
const SERVER = '.next/server';
/** The files that Next rendered from the content, as against those it compiled from the code. */
const RENDERED = /\.(html|rsc|meta|body)$|^prefetch-hints\.json$/;

const CODE_FOLDERS = ['app', 'components', 'lib'];
const CODE_FILES = [
  'next.config.mjs',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
  // What is really installed, which lags behind the lockfile during an upgrade.
  'node_modules/.package-lock.json',
];
const NOT_BUILT = /\.test\.|\/test-support\//;
const COMPILER_SETTING = /^(NEXT_(?!TELEMETRY)|BROWSERSLIST)/;

function filesIn(folders: string[]): string[] {
  return folders
    .filter(existsSync)
    .flatMap((dir) => listFiles(dir).map((path) => `${dir}/${path}`))
    .sort();
}

/** A checksum of everything but the content that could change what a build makes. */
export function codeFingerprint(): string {
  const files = filesIn(CODE_FOLDERS)
    .filter((path) => !NOT_BUILT.test(path))
    .concat(CODE_FILES.filter(existsSync));
  const settings = Object.entries(environment()).filter(([name]) => COMPILER_SETTING.test(name));
  return fingerprint(
    JSON.stringify([process.version, process.arch, process.cwd(), settings.sort()]),
    ...files.flatMap((path) => [path, readFileSync(path)]),
  );
}

/**
 * This runs in Next and in each of its workers. If a killed build left them behind, they would write
 * into the next build's folders. The second test is for a build that was killed before they started.
 */
const END_WITH_PARENT = `const parent = process.ppid;
setInterval(() => {
  try { if (process.ppid === parent && process.kill(${process.pid}, 0)) return; } catch {}
  process.kill(process.pid, 'SIGKILL');
}, 100).unref();`;

async function runNext(options: string[]): Promise<void> {
  const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
  const watch = `data:text/javascript,${encodeURIComponent(END_WITH_PARENT)}`;
  const child = spawn(process.execPath, ['--import', watch, next, 'build', ...options], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production', CHECKED_CONTENT: resolve(CHECKED_CONTENT) },
  });
  const [status] = await once(child, 'exit');
  if (status !== 0) throw new Error('The pages could not be made. The cause is above.');
}

/** A checksum of the source and its compiled output, which a power cut may leave half written. */
function compiledChecksum(code: string): string {
  const compiled = filesIn(['.next/static', SERVER]).filter((path) =>
    /\.(js|css|woff2)$/.test(path),
  );
  return fingerprint(code, ...compiled.map((path) => readFileSync(path)));
}

export function invalidateCompiled(): void {
  rmSync(COMPILED, { force: true });
}

/** Next does this only when it compiles. Otherwise it would export the last build's list of pages. */
function removeRenderedPages(): void {
  rmSync('.next/prerender-manifest.json', { force: true });
  for (const path of listFiles(SERVER)) if (RENDERED.test(path)) remove(SERVER, path);
}

/** Leaves Next's export of this content in `EXPORT`. */
export async function exportPages(content: Content, code: string): Promise<void> {
  const isCompiled =
    existsSync(COMPILED) && readFileSync(COMPILED, 'utf8') === compiledChecksum(code);
  // Until Next has finished, nothing in its folder can be trusted.
  invalidateCompiled();
  rmSync(EXPORT, { recursive: true, force: true });
  if (isCompiled) removeRenderedPages();

  write('.', CHECKED_CONTENT, serialize(content));
  await runNext(isCompiled ? ['--experimental-build-mode', 'generate'] : []);
  writeFileSync(COMPILED, compiledChecksum(code));
}
