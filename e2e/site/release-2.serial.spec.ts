/** The second release's content must build unchanged, with its classes, news, event and story. */
import { resolve } from 'node:path';
import { RELEASE_2 } from '@/lib/content/test-support/release';
import { ROUTES } from '../support/addresses';
import { builtPages, manifest, readBuilt } from '../support/built-site';
import { build, BUILD_TIMEOUT } from '../support/project';
import { SCRATCH } from '../support/settings';
import { expect, test } from '../support/test';

const OUT_DIR = `${SCRATCH}/release-2-out`;

test('the second release’s content builds, with every address and each dated kind', async () => {
  test.setTimeout(BUILD_TIMEOUT);
  await build({ CONTENT_DIR: resolve(RELEASE_2), OUT_DIR, BUILD_DATE: '2026-12-25' });

  expect(builtPages(OUT_DIR).map(decodeURIComponent)).toEqual(
    expect.arrayContaining([
      ...Object.keys(ROUTES).map((address) => address.replace(/\/?$/, '/')),
      '/News And Events/Example A new term begins/',
      '/News And Events/Example Open day/',
      '/About Us/Example From first click to first certificate/',
      '/ar/',
    ]),
  );
  expect(manifest(OUT_DIR).classes).toHaveLength(6);
  expect(readBuilt('/Class Dates/', OUT_DIR)).toContain('4 January 2027');
  expect(readBuilt('/Certifications/A+/', OUT_DIR)).toContain('£300');
  expect(readBuilt('/feed.xml', OUT_DIR)).toContain('Example: More evening classes');
});
