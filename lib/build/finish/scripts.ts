import { buildSync } from 'esbuild';
import { cachedData, fingerprint, nameInBuild } from '@/lib/assets/cache';
import { pageHref } from '@/lib/model/fixed-pages';
import { write } from '../files';

/** The pages that have a script of their own, and its name in components/browser. */
export const PAGE_SCRIPTS = [
  { href: pageHref('search'), name: 'search-page' },
  { href: pageHref('find-a-course'), name: 'finder-page' },
];

function compile(name: string, constants: Record<string, unknown>): string {
  const { outputFiles } = buildSync({
    entryPoints: [`./components/browser/${name}`],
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

/** One of the scripts in components/browser, minified, and safe to print in a page. */
export function bundle(name: string, constants: Record<string, unknown> = {}): string {
  return cachedData(nameInBuild('script', name, constants), () => compile(name, constants));
}

/** Chrome then compiles the script in the background, so a slow phone goes on answering taps. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Writes React and the islands as one file, named for its content, and gives its href. */
export function writeIslands(dir: string): string {
  const script = COMPILE_HINT + bundle('islands');
  const href = `/_next/static/islands-${fingerprint(script)}.js`;
  write(dir, href, script);
  return href;
}
