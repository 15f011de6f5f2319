import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, freshProjectCopy } from '@/lib/build/test-support/project-copy';
import {
  emptyFolder,
  folderWith,
  markdown,
  page,
  site,
  write,
} from '@/lib/content/test-support/folder';

let project;
beforeAll(() => {
  project = freshProjectCopy();
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

function build(files, existing = { 'site.json': 'the last good build' }) {
  const out = emptyFolder();
  write(out, existing);
  const env = { ...process.env, CONTENT_DIR: folderWith(files), OUT_DIR: out };
  const { status, stderr } = spawnSync(process.execPath, BUILD, {
    cwd: project,
    env,
    encoding: 'utf8',
  });
  const left = readdirSync(out).map((name) => [name, readFileSync(join(out, name), 'utf8')]);
  expect(Object.fromEntries(left)).toEqual(existing);
  expect(status).toBe(1);
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

const policy = (upload) =>
  markdown({ title: upload, summary: 'A policy.', upload }, '## Purpose\n\nWords.');

test('mistakes stop the build, all named at once, and the last good site stays', () => {
  const report = build({
    'pages/news.md': page('Words.', { sumary: 'A slip' }),
    'policies/one.md': policy('missing.pdf'),
    'policies/two.md': policy('word.pdf'),
    'policies/word.pdf': 'Not a PDF at all',
    'site.md': site({ stripe_publishable_key: 'sk_test_example' }),
  });
  expect(report).toMatch(/news\.md:4: .*summary/);
  expect(report).toMatch(/one\.md:4: .*missing\.pdf/);
  expect(report).toMatch(/two\.md:4: .*word\.pdf.* is not a PDF/);
  expect(report).toMatch(/site\.md:\d+: .*secret/);
  expect(report).not.toContain('sk_test_example');
});

function startBuild() {
  const env = { ...process.env, CONTENT_DIR: emptyFolder(), OUT_DIR: emptyFolder() };
  return spawn(process.execPath, BUILD, { cwd: project, env });
}

const HOLD_LOCK = `
  import { acquireBuildLock, BUILD_LOCK } from './server/editor/publishing/build-lock';
  await acquireBuildLock(BUILD_LOCK);
  console.log('The lock is held.');
  setInterval(() => {}, 1000);`;

test('a second build says that it is waiting, and carries on when the first is killed', async () => {
  const args = ['--import', 'tsx', '--input-type', 'module', '--eval', HOLD_LOCK];
  const first = spawn(process.execPath, args, { cwd: project });
  await once(first.stdout, 'data');
  const second = startBuild();
  const report = second.stderr.toArray();
  try {
    expect(String(await once(second.stdout, 'data'))).toContain('Another build is running');
    expect(second.exitCode).toBeNull();
  } finally {
    first.kill('SIGKILL');
  }
  expect(String(await report)).toContain('missing or empty');
});

test('an OUT_DIR that holds other files is refused, not replaced', () => {
  expect(build({}, { 'letter.txt': 'Keep me' })).toContain('holds other files');
});
