/**
 * Runs content/main.ts as one bundle. Loading its several hundred modules one by one, through
 * tsx, takes as long as checking the content does.
 */
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const bundle = new URL(`../.cache/content-${process.pid}.mjs`, import.meta.url);
await build({
  entryPoints: [fileURLToPath(new URL('content/main.ts', import.meta.url))],
  outfile: fileURLToPath(bundle),
  bundle: true,
  platform: 'node',
  format: 'esm',
  // These load native code, data files or Node's own modules from where they are installed.
  external: ['sharp', 'fontkit', 'gray-matter'],
});
process.on('exit', () => rmSync(bundle, { force: true }));
await import(bundle.href);
