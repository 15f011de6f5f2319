/**
 * Makes what a release holds: the site in out/ and the compiled server in dist/.
 *
 * npm runs `prepare` for `npm pack` and for an install from git, but also after a plain
 * `npm install`. Only the first two set `npm_package_resolved`, which package.json tests.
 */
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

// A release always holds out/, wherever this machine's own server looks for its site.
execSync('npm run build -- --no-publish', {
  stdio: 'inherit',
  env: { ...process.env, OUT_DIR: 'out' },
});

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['server/cli.ts'],
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // Keeps `import()` lazy: the office's command starts without Fastify, and React after NODE_ENV.
  splitting: true,
});
