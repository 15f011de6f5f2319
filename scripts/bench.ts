/** The figures in docs/performance.md. Name some parts to run only those. */
import { execSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { applyEnvironment } from '@/lib/settings/environment';
import { benchBytes } from './bench/bytes';
import { benchBuild, benchCheck, benchPreview } from './bench/editing';
import { benchLighthouse } from './bench/lighthouse';
import { benchOffice } from './bench/office';
import { benchPaint } from './bench/paint';
import { benchPublish } from './bench/publish';
import { benchReceiver } from './bench/receiver';
import { benchServing } from './bench/serving';
import { benchTyping } from './bench/typing';

const SITE = '.cache/bench/out';

const PARTS = new Map<string, (outDir: string) => Promise<string[]>>([
  ['bytes', benchBytes],
  ['paint', benchPaint],
  ['lighthouse', benchLighthouse],
  ['serving', benchServing],
  ['receiver', benchReceiver],
  ['office', benchOffice],
  ['check', benchCheck],
  ['preview', benchPreview],
  ['typing', benchTyping],
  ['build', benchBuild],
  ['publish', benchPublish],
]);

const named = process.argv.slice(2);
const unknown = named.find((name) => !PARTS.has(name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${[...PARTS.keys()].join(', ')}.`);
  process.exit(1);
}

applyEnvironment();
console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
execSync('npm run build -- --no-publish', {
  env: { ...process.env, OUT_DIR: SITE },
  stdio: 'pipe',
});
for (const name of named.length > 0 ? named : PARTS.keys()) {
  console.log(`\n${(await PARTS.get(name)!(SITE)).join('\n')}`);
}
