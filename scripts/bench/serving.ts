import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { pageHref } from '@/lib/model/fixed-pages';
import { startServer } from '@/server/test-support/server-process';
import { startNginx } from '../support/nginx';
import { findNginx } from '../support/programs';
import { median } from './median';

const PAGE = pageHref('about-us');
const CONNECTIONS = 50;
const SECONDS = 4;
const ROUNDS = 3;
const LEAST_RATIO = 0.25;

/** Gzip, so that both send the same bytes. */
async function requestsPerSecond(url: string, seconds = SECONDS): Promise<number> {
  const load = ['-t1', `-c${CONNECTIONS}`, `-d${seconds}s`, '-H', 'Accept-Encoding: gzip'];
  const { stdout } = await promisify(execFile)('wrk', [...load, url + PAGE]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Some requests failed:\n${stdout}`);
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]);
}

export async function benchServing(outDir: string): Promise<string[]> {
  // A client written in Node would tire before nginx did, and flatter us.
  if (!findNginx() || spawnSync('wrk', ['-v']).error) {
    return ['Serving was not measured: it needs nginx and wrk.'];
  }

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
    `  Ratio: ${(median(ours) / median(theirs)).toFixed(2)} (target: at least ${LEAST_RATIO})`,
  ];
}
