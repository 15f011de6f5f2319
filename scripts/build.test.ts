import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  emptyFolder,
  folderWith,
  markdown,
  page,
  site,
  write,
} from '@/lib/content/test-support/folder';

function build(files, existing = { 'site.json': 'the last good build' }) {
  const out = emptyFolder();
  write(out, existing);
  const env = { ...process.env, CONTENT_DIR: folderWith(files), OUT_DIR: out };
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], {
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
  expect(report).toMatch(/two\.md:4: .*word\.pdf/);
  expect(report).toMatch(/site\.md:\d+: .*secret/);
  expect(report).not.toContain('sk_test_example');
});

test('an OUT_DIR that holds other files is refused, not replaced', () => {
  expect(build({}, { 'letter.txt': 'Keep me' })).toContain('holds other files');
});
