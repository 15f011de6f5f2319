import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { temporaryFolder } from '@/server/test-support/fixture-site';

/** The driver's native part fails to load, as it does on Node 20 after `npm ci --ignore-scripts`. */
const NO_SQLITE = `const { dlopen } = process;
  process.dlopen = (...args) => {
    if (args[1].includes('sqlite')) throw new Error('It is not compiled.');
    return dlopen(...args);
  };`;

test('without the SQLite driver, a build warns that it has no lock and goes on to the content', () => {
  const imports = [`data:text/javascript,${encodeURIComponent(NO_SQLITE)}`, require.resolve('tsx')];
  const args = [...imports.flatMap((each) => ['--import', each]), resolve('scripts/build.ts')];
  const cwd = temporaryFolder();
  const folders = { CONTENT_DIR: 'content', OUT_DIR: 'out', DATA_DIR: 'data' };
  const env = { ...process.env, ...folders, TSX_TSCONFIG_PATH: resolve('tsconfig.json') };
  const { stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
  expect(stderr).toMatch(/this build has no lock.*missing or empty/s);
});
