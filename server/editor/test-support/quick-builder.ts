/**
 * The real publishing code with a quick stand-in for `buildSite`. It copies the site at SITE_TEMPLATE,
 * and adds each content file under /content/, and BUILD_DATE as /build-date. A file that says
 * MISTAKE is refused.
 *
 * While the folder CONTROL has a file `pause`, this stops at the point that the file names: a phase,
 * or "rename N", just before that rename. It then writes its process id to `paused`.
 */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ContentError } from '@/lib/content/problems';
import { shownPath } from '@/lib/content/read/files';
import { ContentFolder } from '../files/content-folder';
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

handleRequest(async (content, onPhase) => {
  const folder = control('built');
  const source = new ContentFolder(content);
  const problems = source
    .list()
    .files.filter((path) => source.read(path)!.includes('MISTAKE'))
    .map((path) => ({ file: shownPath(join(content, path)), line: 1, message: 'A mistake.' }));
  if (problems.length > 0) throw new ContentError(problems);
  for (const phase of ['checking', 'rendering', 'finishing'] as const) {
    onPhase?.(phase);
    while (isPausedAt(phase)) await sleep(20);
  }
  fs.rmSync(folder, { recursive: true, force: true });
  fs.cpSync(process.env.SITE_TEMPLATE!, folder, { recursive: true });
  fs.cpSync(content, join(folder, 'content'), { recursive: true });
  fs.writeFileSync(join(folder, 'build-date'), process.env.BUILD_DATE ?? '');
  return { folder, warnings: [] };
});
