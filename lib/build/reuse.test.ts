/** Real builds of a small site, in a copy of the project whose code and caches can be disturbed. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { fingerprint } from '@/lib/assets/cache';
import { course, folderWith, markdown, page, site, write } from '@/lib/content/test-support/folder';
import { listFiles } from './files';
import { descendantsOf, runningProcesses } from './test-support/processes';
import { BUILD, freshProjectCopy } from './test-support/project-copy';

jest.setTimeout(600_000);

/** As Publish runs it. */
const BUNDLED = ['lib/build/start-bundled.mjs', ...BUILD.slice(2)];
const COMPILING = 'Compiled successfully';

let project;
beforeAll(() => {
  project = freshProjectCopy();
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

const read = (path) => readFileSync(join(project, path), 'utf8');
const optionsFor = (settings) => ({
  cwd: project,
  env: { ...process.env, OUT_DIR: 'out', DATA_DIR: 'data', BUILD_DATE: '2027-01-04', ...settings },
});

async function build(settings, args = BUILD) {
  const { stdout } = await promisify(execFile)(process.execPath, args, optionsFor(settings));
  const out = join(project, 'out');
  const files = listFiles(out).map((path) => [path, fingerprint(readFileSync(join(out, path)))]);
  return { stdout, files: Object.fromEntries(files) };
}

const policy = (body) =>
  markdown({ title: 'Safety', summary: 'A policy.' }, `## Purpose\n\n${body}`);
const photo = (background) =>
  sharp({ create: { width: 60, height: 40, channels: 3, background } })
    .png()
    .toBuffer();

async function content(changes = {}) {
  return folderWith({
    'training/email.md': course(),
    'pages/open-day.md': page('Come along.', { title: 'Open Day' }),
    'policies/safety.md': policy('![Our door](door.png)'),
    'pictures/door.png': await photo('red'),
    ...changes,
  });
}

function editCode(path, from, to) {
  expect(read(path)).toContain(from);
  write(project, { [path]: read(path).replace(from, to) });
}

/** Kills the build alone, once Next has started a worker, and waits for the rest to follow it. */
async function killWhileRendering(settings) {
  const child = spawn(process.execPath, BUILD, { ...optionsFor(settings), stdio: 'pipe' });
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  while (!printed.includes('Generating static pages') && child.exitCode === null) await sleep(20);
  const family = [child.pid, ...descendantsOf(child.pid).map(({ pid }) => pid)];
  child.kill('SIGKILL');
  await once(child, 'close');
  while (runningProcesses().some(({ pid }) => family.includes(pid))) await sleep(20);
  return family;
}

test('whatever came before it, a build gives the bytes that a first build would', async () => {
  const before = { CONTENT_DIR: await content() };
  // The build, Next and at least one worker.
  expect((await killWhileRendering(before)).length).toBeGreaterThan(2);
  expect(() => listFiles(join(project, '.cache/export'))).toThrow('ENOENT');
  await build(before);

  // Each of these is in the pages, and in something that is kept: PDFs, cards, styles or scripts.
  editCode('app/tokens.css', '#12263f', '#13274a');
  editCode('components/browser/every-page.ts', 'forgetWhenDue();', 'document.title += "?!";');
  expect((await build(before)).stdout).toContain(COMPILING);

  const kept = listFiles(join(project, '.cache/assets'));
  for (const name of kept.filter((_, index) => index % 5 === 0))
    truncateSync(join(project, '.cache/assets', name), 20);
  const after = {
    RETENTION_DAYS: '123',
    CONTENT_DIR: await content({
      'site.md': site({ notice: 'Closed on Friday.' }),
      'training/email.md': course({ fee: '£25', title: 'Email Basics' }),
      'pages/open-day.md': null,
      'pictures/door.png': await photo('blue'),
    }),
  };
  const warm = await build(after, BUNDLED);
  expect(warm.stdout).not.toContain(COMPILING);
  expect(read('out/Training/Email Basics/index.html')).toMatch(/#13274a.*£25.*"\?!"/s);
  expect(JSON.parse(read('out/site.json')).retentionDays).toBe(123);
  expect(listFiles(join(project, '.next/server')).join()).not.toContain('Open Day');

  for (const cache of ['.next', '.cache']) rmSync(join(project, cache), { recursive: true });
  expect((await build(after)).files).toEqual(warm.files);
});
