import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { pageHref } from '@/lib/routes/addresses';
import { startServer } from '@/server/test-support/server-process';
import { until } from '@/server/test-support/until';
import { median } from './median';

const PAGE = pageHref('about-us');
const CONNECTIONS = 50;
const SECONDS = 4;
const ROUNDS = 3;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** One worker, with the documented configuration. */
async function startNginx(outDir: string): Promise<{ url: string; stop: () => Promise<void> }> {
  const dir = mkdtempSync(join(tmpdir(), 'charity-nginx-'));
  const port = await freePort();
  // A copy, since the worker may run as another user.
  chmodSync(dir, 0o755);
  cpSync(outDir, join(dir, 'out'), { recursive: true });
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(dir, 'nginx.conf'),
    `daemon off; worker_processes 1; pid nginx.pid; events {}
     http {
       access_log off; sendfile on; tcp_nopush on; types { text/html html; }
       ${scratch.map((name) => `${name}_temp_path ${name};`).join(' ')}
       server { listen 127.0.0.1:${port}; root out; include "${resolve('deploy/nginx-pages.conf')}"; }
     }`,
  );
  const nginx = spawn('nginx', ['-p', dir, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  const closed = once(nginx, 'close');
  const url = `http://127.0.0.1:${port}`;
  await until(() => fetch(url).catch(() => false));
  return {
    url,
    async stop() {
      nginx.kill();
      await closed;
      rmSync(dir, { recursive: true });
    },
  };
}

/** Gzip, so that both send the same bytes. */
async function requestsPerSecond(url: string, seconds = SECONDS): Promise<number> {
  const load = ['-t1', `-c${CONNECTIONS}`, `-d${seconds}s`, '-H', 'Accept-Encoding: gzip'];
  const { stdout } = await promisify(execFile)('wrk', [...load, url + PAGE]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Some requests failed:\n${stdout}`);
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]);
}

export async function benchServing(outDir: string): Promise<string[]> {
  // A client written in Node would tire before nginx did, and flatter us.
  const missing = ['nginx', 'wrk'].filter((program) => spawnSync(program, ['-v']).error);
  if (missing.length > 0) return [`Serving was not measured: install ${missing.join(' and ')}.`];

  const server = await startServer({ OUT_DIR: outDir });
  const ours: number[] = [];
  const theirs: number[] = [];
  let nginx;
  try {
    nginx = await startNginx(outDir);
    for (const { url } of [server, nginx]) await requestsPerSecond(url, 1);
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await requestsPerSecond(server.url));
      theirs.push(await requestsPerSecond(nginx.url));
    }
  } finally {
    await Promise.all([server.stop(), nginx?.stop()]);
  }
  return [
    `Serving ${PAGE} (wrk, ${CONNECTIONS} connections, gzip; median of ${ROUNDS})`,
    `  This server: ${median(ours).toFixed(0)} requests a second`,
    `  One nginx worker: ${median(theirs).toFixed(0)} requests a second`,
    `  Ratio: ${(median(ours) / median(theirs)).toFixed(2)}`,
  ];
}
