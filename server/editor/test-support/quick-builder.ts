/**
 * The real publishing code with a quick stand-in for `buildSite`. It copies the site at SITE_TEMPLATE,
 * and adds each content file under /content/, and BUILD_DATE as /build-date. A file that says
 * MISTAKE is refused. If CONTROL has a file `real-check`, the real check is used instead.
 *
 * While the folder CONTROL has a file `pause`, this stops at the point that the file names: a phase,
 * or "rename N", just before that rename. It then writes its process id to `paused`.
 */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BuildPhase } from '@/lib/build/site';
import { ContentError } from '@/lib/content/problems';
import { shownPath } from '@/lib/content/read/files';
import { ContentFolder } from '../files/content-folder';
import type { Overlay } from '../worker/requests';
import { handleRequest } from '../publishing/builder/handle-request';

const control = (name: string) => join(process.env.CONTROL!, name);

function isPausedAt(point: string) {
  try {
    if (fs.readFileSync(control('pause'), 'utf8') !== point) return false;
  } catch {
    return false;
  }
  if (!fs.existsSync(control('paused'))) {
    fs.writeFileSync(control('pid'), String(process.pid));
    renameSync(control('pid'), control('paused'));
  }
  return true;
}

const { renameSync } = fs;
let renames = 0;
fs.renameSync = (from, to) => {
  renames++;
  while (isPausedAt(`rename ${renames}`))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  renameSync(from, to);
};
syncBuiltinESMExports();

function mistakesIn(content: string, overlay: Overlay = {}) {
  const files = new ContentFolder(content).list().files.map((path) => [path, join(content, path)]);
  return Object.entries<string | null>({ ...Object.fromEntries(files), ...overlay })
    .filter(([, file]) => file && fs.readFileSync(file).includes('MISTAKE'))
    .map(([path]) => ({ path, title: path, line: 1, message: 'A mistake.' }));
}

const isCheckReal = fs.existsSync(control('real-check'));

async function check(overlay: Overlay) {
  if (!isCheckReal) return mistakesIn(process.env.CONTENT_DIR!, overlay);
  return (await import('../worker/child/publishable')).checkContent(overlay);
}

async function problemsIn(content: string) {
  if (isCheckReal)
    return (await (await import('@/lib/content/load')).readContent(content)).problems;
  return mistakesIn(content).map((mark) => ({
    ...mark,
    file: shownPath(join(content, mark.path)),
  }));
}

async function build(content: string, onPhase?: (phase: BuildPhase) => void) {
  const folder = control('built');
  const problems = await problemsIn(content);
  if (problems.length > 0) throw new ContentError(problems);
  for (const phase of ['checking', 'rendering', 'finishing'] as const) {
    onPhase?.(phase);
    while (isPausedAt(phase)) await sleep(20);
  }
  fs.rmSync(folder, { recursive: true, force: true });
  fs.cpSync(process.env.SITE_TEMPLATE!, folder, { recursive: true });
  fs.cpSync(content, join(folder, 'content'), { recursive: true });
  fs.writeFileSync(join(folder, 'build-date'), process.env.BUILD_DATE ?? '');
  return { folder, notes: [], files: [], warnings: [] };
}

handleRequest({ build, check });
