/**
 * Runs content/command.ts as one bundle. Loading its several hundred modules one by one, through
 * tsx, takes as long as checking the content does.
 */
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const bundle = new URL(`../.cache/content-${process.pid}.mjs`, import.meta.url);
await build({
  entryPoints: [fileURLToPath(new URL('content/command.ts', import.meta.url))],
  outfile: fileURLToPath(bundle),
  bundle: true,
  platform: 'node',
  format: 'esm',
  // These load native code, data files or Node's own modules from where they are installed.
  external: ['sharp', 'fontkit', 'gray-matter', 'yaml', '@xmldom/xmldom'],
});
process.on('exit', () => rmSync(bundle, { force: true }));
const { run } = await import(bundle.href);

// Output piped into a program that stops early, such as `head`, is not a fault.
process.stdout.on('error', () => {});
process.exitCode = await run(process.argv.slice(2), { out: console.log, error: console.error });
