import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { receive } from '@/server/enrolment/receive';
import { openDatabase } from '@/server/store/database';
import { Store } from '@/server/store/store';
import type { Post } from '@/server/store/submissions';
import { ENQUIRY } from '@/server/test-support/posts';
import { startServer } from '@/server/test-support/server-process';
import { median } from './median';

const CONNECTIONS = 50;
const POSTS = 10_000;
const ROUNDS = 3;
const MANY_ROWS = 100_000;
const LEAST_PER_SECOND = 300;

interface Round {
  perSecond: number;
  megabytes: number;
}

/** Each is from a different person, so none is a repeat and each queues both mails. */
function enquiry(index: number): Post {
  const answers = { ...ENQUIRY, email: `person${index}@example.org` };
  return { form: 'enquiry', answers, spam: false };
}

export async function withScratchStore<T>(dataDir: string, work: (store: Store) => T): Promise<T> {
  const db = await openDatabase(dataDir);
  try {
    return work(new Store(db));
  } finally {
    db.close();
  }
}

function post(url: string, agent: Agent, { answers }: Post): Promise<void> {
  const options = { method: 'POST', agent, headers: { 'content-type': 'application/json' } };
  return new Promise((resolve, reject) => {
    request(`${url}/contactform`, options, (reply) => {
      if (reply.statusCode !== 201) reject(new Error(`A post got ${reply.statusCode}`));
      reply.resume().on('end', resolve);
    })
      .on('error', reject)
      .end(JSON.stringify(answers));
  });
}

/** The peak on Linux; elsewhere, what is in use now. */
export function memory(pid: number): number {
  const kilobytes =
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]
      : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return Number(kilobytes) / 1024;
}

async function measure(outDir: string, rows: number): Promise<Round> {
  const dataDir = mkdtempSync(join(tmpdir(), 'charity-bench-'));
  const earlier = Array.from({ length: rows }, (_, index) => enquiry(index));
  await withScratchStore(dataDir, (store) => receive(store, earlier));
  const server = await startServer({ OUT_DIR: outDir, DATA_DIR: dataDir, RATE_LIMIT: `${POSTS}` });
  const agent = new Agent({ keepAlive: true });
  try {
    let sent = 0;
    const started = performance.now();
    await Promise.all(
      Array.from({ length: CONNECTIONS }, async () => {
        while (sent < POSTS) await post(server.url, agent, enquiry(rows + sent++));
      }),
    );
    const perSecond = POSTS / ((performance.now() - started) / 1000);
    const stored = await withScratchStore(dataDir, (store) => [...store.submissions.all()].length);
    if (stored !== rows + POSTS) throw new Error(`${stored - rows} of ${POSTS} posts were stored`);
    return { perSecond, megabytes: memory(server.pid) };
  } finally {
    agent.destroy();
    await server.stop();
    rmSync(dataDir, { recursive: true });
  }
}

function summary(name: string, rounds: Round[]): string {
  const rate = median(rounds.map(({ perSecond }) => perSecond));
  const peak = Math.max(...rounds.map(({ megabytes }) => megabytes));
  return `  ${name}: ${rate.toFixed(0)} stored posts a second, in ${peak.toFixed(0)} MB`;
}

export async function benchReceiver(outDir: string): Promise<string[]> {
  const empty: Round[] = [];
  const full: Round[] = [];
  // In turn, so that a busy moment does not fall on one side only.
  for (let round = 0; round < ROUNDS; round++) {
    empty.push(await measure(outDir, 0));
    full.push(await measure(outDir, MANY_ROWS));
  }
  return [
    `Receiver (${POSTS} posts over ${CONNECTIONS} connections, mail queued but not sent; median of ${ROUNDS})`,
    summary('Empty database', empty),
    summary(`${MANY_ROWS} rows stored`, full),
    `  Target: at least ${LEAST_PER_SECOND} a second at any size`,
  ];
}
