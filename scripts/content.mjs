import { loadBundled } from '../lib/build/load-bundled.mjs';

const { run } = await loadBundled(new URL('content/command.ts', import.meta.url));

// Output piped into a program that stops early, such as `head`, is not a fault.
process.stdout.on('error', () => {});
process.exitCode = await run(process.argv.slice(2), { out: console.log, error: console.error });
