/** The real command in its own process, treated badly. */
import { once } from 'node:events';
import { request } from 'node:http';
import { temporaryFolder, writeFixtureSite } from '../test-support/fixture-site';
import { closeAfterTest, openStore, run } from '../test-support/in-process';
import { ENQUIRY, postJson, postNatively } from '../test-support/posts';
import { startServer } from '../test-support/server-process';
import { startSmtp } from '../test-support/smtp-server';
import { until } from '../test-support/until';

const enquiry = (index: number) => ({ ...ENQUIRY, email: `person${index}@example.org` });
const settings = () => ({
  OUT_DIR: writeFixtureSite(),
  DATA_DIR: temporaryFolder(),
  RATE_LIMIT: '99999',
});

async function start(env: Record<string, string>, wrapper?: string[]) {
  const server = await startServer(env, { wrapper });
  closeAfterTest(() => server.stop('SIGKILL'));
  return server;
}

async function storedReferences(dataDir: string) {
  const { db, store } = await openStore(dataDir);
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
  return [...store.submissions.all()].map(({ reference }) => reference).sort();
}

test('kill -9 loses nothing acknowledged, and trying again duplicates nothing', async () => {
  const env = settings();
  const acknowledged: string[] = [];
  const unanswered: number[] = [];
  let next = 0;

  for (const killAfter of [30, 100, 250]) {
    const server = await start(env);
    const sender = async () => {
      for (;;) {
        const index = unanswered.pop() ?? next++;
        const reply = await postJson(`${server.url}/contactform`, enquiry(index)).catch(() => {});
        if (!reply) return unanswered.push(index);
        if (acknowledged.push(reply.body.reference) === killAfter) void server.stop('SIGKILL');
      }
    };
    await Promise.all(Array.from({ length: 20 }, sender));
  }
  const { url } = await start(env);
  for (const index of unanswered) {
    acknowledged.push((await postJson(`${url}/contactform`, enquiry(index))).body.reference);
  }
  expect(acknowledged).toHaveLength(next);
  expect(await storedReferences(env.DATA_DIR)).toEqual(acknowledged.sort());
});

test('a mail cut off by kill -9 goes again, under the same Message-ID', async () => {
  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  const env = { ...settings(), SMTP_URL: smtp.url };
  const first = await start(env);
  // The worst moment: the mail server has the message, and has not yet said so.
  smtp.refuse = (stage) => void (stage === 'message' && process.kill(first.pid, 'SIGKILL'));
  await postJson(`${first.url}/contactform`, ENQUIRY);
  await smtp.waitForMails(1);
  smtp.refuse = () => undefined;

  await start(env);
  const mails = await smtp.waitForMails(3);
  expect(mails.flatMap(({ to }) => to).sort()).toEqual([
    ENQUIRY.email,
    ENQUIRY.email,
    'hello@example.org',
  ]);
  expect(new Set(mails.map(({ messageId }) => messageId)).size).toBe(2);
});

test('on a full disk nobody is thanked, answers come back, and the site stays up', async () => {
  const env = settings();
  // A limit on file size makes writes fail as a full disk does, and needs no privileges.
  const limited = ['sh', '-c', 'ulimit -f 600 && exec "$@"', 'sh'];
  const server = await start({ ...env, TSX_DISABLE_CACHE: '1' }, limited);
  const acknowledged: string[] = [];
  let reply;
  while (
    (reply = await postJson(`${server.url}/contactform`, enquiry(acknowledged.length))).status ===
    201
  ) {
    acknowledged.push(reply.body.reference);
  }
  const refused = enquiry(acknowledged.length);
  const native = await postNatively(`${server.url}/contactform`, refused);
  expect(acknowledged.length).toBeGreaterThan(0);
  expect([reply.status, reply.body.reference, native.status]).toEqual([503, undefined, 503]);
  expect(native.html).toContain(`value="${refused.email}"`);
  expect((await fetch(server.url)).status).toBe(200);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
  expect(server.output()).toContain('Is the disk full?');
  expect(await run(env.DATA_DIR, 'list')).toMatch(/ALARM: A form could not be stored.*disk full/);
  expect(server.output()).not.toMatch(/person\d|Amina|900123/);
  await server.stop();

  const { url } = await start(env);
  acknowledged.push((await postJson(`${url}/contactform`, refused)).body.reference);
  expect(await storedReferences(env.DATA_DIR)).toEqual(acknowledged.sort());
});

test('a post that is still arriving at shutdown is stored and answered', async () => {
  const env = settings();
  const server = await start(env);
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const slow = request(`${server.url}/contactform`, { method: 'POST', headers, agent: false });
  await once(slow, 'continue');
  const stopped = server.stop();
  await until(() =>
    fetch(server.url).then(
      () => false,
      () => true,
    ),
  );

  const [reply] = await once(slow.end(JSON.stringify(ENQUIRY)), 'response');
  expect(reply.resume().statusCode).toBe(201);
  expect(await stopped).toBe(0);
  expect(await storedReferences(env.DATA_DIR)).toHaveLength(1);
});
