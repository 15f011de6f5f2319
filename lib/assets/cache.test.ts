import { readdirSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { emptyFolder, write } from '@/lib/content/test-support/folder';
import { cached, cachedData, nameInBuild, trimCache } from './cache';

let project;
beforeEach(() => jest.spyOn(process, 'cwd').mockReturnValue((project = emptyFolder())));
afterEach(() => {
  jest.restoreAllMocks();
  delete process.env.CODE_FINGERPRINT;
});

const files = () => {
  const folder = join(project, '.cache/assets');
  return readdirSync(folder).map((name) => join(folder, name));
};
const get = async (name, text) => String(await cached(name, async () => Buffer.from(text)));

test('what was made is kept, unless its file is damaged', async () => {
  expect([await get('a', 'first'), await get('a', 'second')]).toEqual(['first', 'first']);
  truncateSync(files()[0], statSync(files()[0]).size - 1);
  expect([await get('a', 'third'), await get('a', 'fourth')]).toEqual(['third', 'third']);
});

test('a cache that cannot be written stops nothing', async () => {
  write(project, { '.cache': 'A file, where the folder should be' });
  expect([await get('a', 'first'), await get('a', 'second')]).toEqual(['first', 'second']);
  expect(() => trimCache(Date.now())).not.toThrow();
});

test('what our code makes is kept only in a build, and only for that code and input', () => {
  let count = 0;
  const make = (input) => cachedData(nameInBuild('count', input), () => ++count);
  expect([make('a'), make('a')]).toEqual([1, 2]);
  process.env.CODE_FINGERPRINT = 'old';
  expect([make('a'), make('a'), make('b')]).toEqual([3, 3, 4]);
  process.env.CODE_FINGERPRINT = 'new';
  expect(make('a')).toBe(5);
});

test('trimming keeps all that the build used, and the newest 50 MB of the rest', async () => {
  const names = ['used', 'oldest', 'older', 'old'];
  for (const [day, name] of names.entries()) {
    await cached(name, async () => Buffer.alloc(20 * 2 ** 20));
    const made = new Date(2020, 0, 1 + day);
    utimesSync(join(project, `.cache/assets/${name}.kept`), made, made);
  }
  await get('used', '');
  trimCache(new Date(2021, 0, 1).getTime());
  expect(files().map((file) => /(\w+)\.kept$/.exec(file)[1])).toEqual(['old', 'older', 'used']);
});
