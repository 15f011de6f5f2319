import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, chmodSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { findNginx } from '../../scripts/programs';
import { until } from '../../server/test-support/until';

/** Real nginx, with the configuration that docs/deploying.md gives. */
export async function startNginx(outDir: string, port: number) {
  const dir = mkdtempSync(join(tmpdir(), 'charity-nginx-'));
  // Started by root, nginx reads files as another user.
  chmodSync(dir, 0o755);
  cpSync(outDir, join(dir, 'site'), { recursive: true });
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${dir}/${name};`,
  );
  writeFileSync(
    join(dir, 'nginx.conf'),
    `daemon off; error_log stderr crit; pid ${dir}/pid; events {}
    http {
      include /etc/nginx/mime.types; access_log off; ${temporary.join(' ')}
      server { listen 127.0.0.1:${port}; root ${dir}/site; include ${resolve('deploy/nginx-pages.conf')}; }
    }`,
  );
  const nginx = spawn(findNginx()!, ['-e', 'stderr', '-c', join(dir, 'nginx.conf')], {
    stdio: 'inherit',
  });
  const url = `http://127.0.0.1:${port}`;
  await until(() => fetch(url).catch(() => false));
  return {
    url,
    async stop() {
      nginx.kill();
      await once(nginx, 'close');
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
