import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { EDITED, writeEditedContent } from './support/edited-site';

test('the edited content builds, with a warning for its heavy page', async () => {
  test.setTimeout(600_000);
  await writeEditedContent();
  const { status, stdout, stderr } = spawnSync('npm run build -- --no-publish', {
    shell: true,
    encoding: 'utf8',
    env: { ...process.env, CONTENT_DIR: EDITED.contentDir, OUT_DIR: EDITED.outDir },
  });
  expect(status, stdout + stderr).toBe(0);
  expect(stderr).toMatch(/Warning: "Open Day" costs a visitor about \d+ KB/);
});
