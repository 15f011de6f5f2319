import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { until } from '@/server/test-support/until';
import { findNginx, freePort } from './programs';

/** One worker with the documented configuration, for the browser tests and the benchmark. */
export async function startNginx(
  outDir: string,
): Promise<{ url: string; logged: () => string; stop: () => Promise<void> }> {
  const dir = mkdtempSync(join(tmpdir(), 'charity-nginx-'));
  const port = await freePort();
  // A copy, since the worker may run as another user.
  chmodSync(dir, 0o755);
  cpSync(outDir, join(dir, 'out'), { recursive: true });
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(dir, 'nginx.conf'),
    `daemon off; error_log stderr crit; worker_processes 1; pid nginx.pid; events {}
     http {
       access_log visits.log; error_log visits.log; sendfile on; tcp_nopush on;
       types { text/html html; text/javascript js; image/svg+xml svg; }
       ${scratch.map((name) => `${name}_temp_path ${name};`).join(' ')}
       server { listen 127.0.0.1:${port}; root out; include "${resolve('deploy/nginx-pages.conf')}"; }
     }`,
  );
  const nginx = spawn(findNginx()!, ['-p', dir, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  const closed = once(nginx, 'close');
  const url = `http://127.0.0.1:${port}`;
  await until(() => fetch(url).catch(() => false));
  return {
    url,
    logged: () => readFileSync(join(dir, 'visits.log'), 'utf8'),
    async stop() {
      nginx.kill();
      await closed;
      rmSync(dir, { recursive: true });
    },
  };
}
