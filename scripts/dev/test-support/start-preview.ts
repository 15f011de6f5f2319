import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '@/scripts/support/programs';
import { until } from '@/server/test-support/until';

/** Runs what `npm run dev` runs, on a scratch copy of the content. Next writes to .next/ in `project`. */
export async function startPreview(contentDir: string, project = '.') {
  const port = await freePort();
  const settings = {
    CONTENT_DIR: contentDir,
    DATA_DIR: `${contentDir}-data`,
    PORT: `${port}`,
    HOST: '',
    SMTP_URL: '',
  };
  const child = spawn(process.execPath, ['--import', 'tsx', 'scripts/dev.ts'], {
    cwd: project,
    env: { ...process.env, ...settings },
    stdio: 'ignore',
  });
  const closed = once(child, 'close');
  const url = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${url}/_preview/reload.js`).catch(() => false));
  return { url, stop: () => (child.kill(), closed) };
}
