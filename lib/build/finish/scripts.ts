import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { cachedData, nameInBuild } from '@/lib/assets/cache';
import { pageHref } from '@/lib/model/fixed-pages';
import { listFiles, write } from '../files';

/** The pages that have a script of their own, and its name in components/browser. */
export const PAGE_SCRIPTS = [
  { href: pageHref('search'), name: 'search-page' },
  { href: pageHref('find-a-course'), name: 'finder-page' },
];

function compile(name: string, constants: Record<string, unknown>): string {
  const { outputFiles } = buildSync({
    entryPoints: [`components/browser/${name}.ts`],
    define: Object.fromEntries(
      Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]),
    ),
    bundle: true,
    minify: true,
    jsx: 'automatic',
    target: 'es2020',
    write: false,
  });
  // esbuild guards `</script`, but an editor's `<!--` could also hide the script's end.
  return outputFiles[0]!.text.trim().replaceAll('<!--', '\\x3c!--');
}

/** One of the scripts in components/browser, made small enough to print in a page. */
export function bundle(name: string, constants: Record<string, unknown> = {}): string {
  return cachedData(nameInBuild('script', name, constants), () => compile(name, constants));
}

const HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Asks Chrome to compile Next's scripts in the background as they arrive. Otherwise it compiles
 * each function when first called, and a slow phone stops answering taps while React starts.
 */
export function addCompileHints(dir: string): void {
  const chunks = join(dir, '_next/static/chunks');
  for (const file of listFiles(chunks).filter((name) => name.endsWith('.js'))) {
    write(chunks, file, HINT + readFileSync(join(chunks, file), 'utf8'));
  }
}
