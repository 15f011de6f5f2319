/** Real servers and real publishing processes, killed or starved of room part way. */
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isRunning } from '@/lib/build/test-support/processes';
import { temporaryFolder } from '@/server/test-support/fixture-site';
import { closeAfterTest } from '@/server/test-support/in-process';
import { ENQUIRY } from '@/server/test-support/posts';
import { startServer } from '@/server/test-support/server-process';
import { until } from '@/server/test-support/until';
import { Changes } from '../changes/changes';
import { ContentFolder } from '../files/content-folder';
import { History } from '../history/history';
import {
  CONTENT,
  ended,
  JO,
  quickWebsite,
  readFiles,
  startQuickSite,
  typeInto,
} from '../test-support/publishing';

const MOBILE = 'training/mobile.md';
const EDITS = { [MOBILE]: 'fee: 20\n', 'pictures/new/a.png': 'A picture', 'pages/about.md': null };
const NEW = {
  'site.md': CONTENT['site.md'],
  [MOBILE]: 'fee: 20\n',
  'pictures/new/a.png': 'A picture',
};

/** Where the process is stopped, and whether the change has by then been decided. */
const POINTS = [
  ['checking', 'checking', false],
  ['rendering', 'rendering', false],
  ['finishing', 'finishing', false],
  ['writing its plan', 'rename 1', false],
  ['about to move the old site', 'rename 2', false],
  ['between the two renames of out/', 'rename 3', false],
  ['before the first file', 'rename 4', true],
  ['between two files', 'rename 5', true],
  ['after the last file', 'rename 6', true],
] as const;

function editorAt({ CONTENT_DIR, DATA_DIR }) {
  const folder = new ContentFolder(CONTENT_DIR);
  const history = new History(join(DATA_DIR, 'website/history.git'), folder);
  return { folder, history, changes: new Changes(join(DATA_DIR, 'website')) };
}

let sent = 0;
async function expectAnswering(url) {
  expect((await fetch(`${url}/About%20Us/`)).status).toBe(200);
  const body = JSON.stringify({ ...ENQUIRY, email: `visitor${sent++}@example.org` });
  expect((await fetch(`${url}/contactform`, { method: 'POST', body })).status).toBe(201);
}

async function expectAll(isNew, url, env) {
  const { history, changes } = editorAt(env);
  const expected = isNew ? NEW : CONTENT;
  expect(readFiles(env.CONTENT_DIR)).toEqual(expected);
  expect(existsSync(join(env.CONTENT_DIR, 'pictures'))).toBe(isNew);
  expect(readFiles(join(env.OUT_DIR, 'content'))).toEqual(expected);
  expect(await (await fetch(`${url}/content/${MOBILE}`)).text()).toBe(expected[MOBILE]);
  const entries = (await history.entries()).map(({ who, files }) => [who, files.length]);
  expect(entries).toEqual([...(isNew ? [[JO.name, 3]] : []), [undefined, 3]]);
  expect(changes.all().map(({ path }) => path)).toEqual(isNew ? [] : [MOBILE]);
  expect(readdirSync(dirname(env.OUT_DIR))).not.toContain('out.publishing');
}

async function startQuickServer(env, wrapper = []) {
  const server = await startServer(env, {
    wrapper,
    script: 'server/editor/test-support/quick-server.ts',
  });
  closeAfterTest(() => server.stop('SIGKILL'));
  return server;
}

test.each(POINTS)('the publishing process is killed: %s', async (_name, point, isNew) => {
  const { url, env, editor, pauseAt, paused } = await startQuickSite();
  pauseAt(point);
  const job = editor.publisher.publish([typeInto(editor, EDITS)], JO);
  const pid = await paused();
  await expectAnswering(url);
  const stages = { checking: 'checking', rendering: 'drawing', finishing: 'finishing' };
  expect(job.stage).toBe(stages[point] ?? 'going live');
  process.kill(pid, 'SIGKILL');
  await Promise.all([expectAnswering(url), ended(job)]);
  expect(job).toMatchObject(
    isNew ? { stage: 'live' } : { stage: 'failed', cause: expect.stringContaining('part way') },
  );
  await expectAll(isNew, url, env);
  await expectAnswering(url);
});

async function killServerAt(point, { withChild = true } = {}) {
  const quick = quickWebsite();
  const server = await startQuickServer(quick.env);
  typeInto(editorAt(quick.env), EDITS);
  quick.pauseAt(point);
  server.type(MOBILE);
  const pid = await quick.paused();
  await server.stop('SIGKILL');
  if (withChild) spawnSync('kill', ['-9', String(pid)]);
  return { ...quick, pid };
}

// A build has written nothing of the website's until it has finished, so one phase stands for all.
test.each(POINTS.slice(2))('the whole server is killed: %s', async (_name, point, isNew) => {
  const { url, env, editor, log } = await startQuickSite({}, await killServerAt(point));
  expect(editor.publisher.latestFor(MOBILE)).toMatchObject(
    isNew
      ? { stage: 'live' }
      : { stage: 'failed', cause: expect.stringContaining('server stopped') },
  );
  expect(log.join('\n')).toMatch(isNew ? /^Published: A change/m : /^Not published: A change/m);
  await expectAll(isNew, url, env);
  expect(await editor.waitingByHand()).toEqual([]);
});

test('a process that outlives its server publishes nothing, and the next press works', async () => {
  const quick = await killServerAt('rename 1', { withChild: false });
  const { url, env, editor } = await startQuickSite({}, quick);
  quick.carryOn();
  await until(() => !isRunning(quick.pid));
  await expectAll(false, url, env);
  await ended(editor.publisher.publish(editor.changes.all(), JO));
  await expectAll(true, url, env);
});

test('a file edited by hand after a crash is kept, and the history has both versions', async () => {
  const quick = await killServerAt('rename 4');
  writeFileSync(join(quick.env.CONTENT_DIR, MOBILE), 'fee: 30\n');
  const { content, editor } = await startQuickSite({}, quick);
  expect(content()).toEqual({ ...NEW, [MOBILE]: 'fee: 30\n' });
  expect(await editor.waitingByHand()).toEqual([MOBILE]);
  expect(await editor.history.entries({ file: MOBILE })).toHaveLength(3);
});

test('"npm run build", which "npm start" runs first, finishes a change before it reads', async () => {
  const { env } = await killServerAt('rename 5');
  // A build takes the lock and the caches of its current folder, so this one shares none.
  const build = ['--import', require.resolve('tsx'), resolve('scripts/build.ts')];
  spawnSync(process.execPath, build, {
    cwd: temporaryFolder(),
    env: { ...process.env, ...env, TSX_TSCONFIG_PATH: resolve('tsconfig.json') },
  });
  expect(readFiles(env.CONTENT_DIR)).toEqual(NEW);
});

const LARGE = { ...EDITS, 'pictures/new/a.png': randomBytes(3_000_000) };

async function expectDiskFull(server, env) {
  server.type(MOBILE);
  await until(() => server.output().includes('ublished: '));
  expect(server.output()).toContain('Not published: A change. The server’s disk is full.');
  await expectAll(false, server.url, env);
  await expectAnswering(server.url);
}

/** Some systems keep ordinary users from mounting a disk of their own. */
const canMount = spawnSync('unshare', ['-Urm', 'mount', '-t', 'tmpfs', 'x', '/mnt']).status === 0;

(canMount ? test : test.skip).each(['CONTENT_DIR', 'OUT_DIR', 'DATA_DIR'])(
  'the disk that holds %s is full',
  async (name) => {
    const [{ env }, disk] = [quickWebsite(), temporaryFolder()];
    const mount = `mount -t tmpfs -o size=12m x ${disk} && cp -r ${env[name]} ${disk}/out; exec "$@"`;
    const wrapper = ['unshare', '-Urm', 'sh', '-c', mount, 'sh'];
    const server = await startQuickServer({ ...env, [name]: `${disk}/out` }, wrapper);
    // Only the server's own view of the files has that disk.
    const inside = `/proc/${server.pid}/root${disk}`;
    const seen = { ...env, [name]: `${inside}/out` };
    const editor = editorAt(seen);
    typeInto({ ...editor, folder: new ContentFolder(env.CONTENT_DIR) }, LARGE);
    const { bavail, bsize } = statfsSync(inside);
    writeFileSync(`${inside}/filler`, Buffer.alloc(bavail * bsize - 500_000));
    await expectDiskFull(server, seen);

    rmSync(`${inside}/filler`);
    server.type(MOBILE);
    await until(() => server.output().includes('Published: '));
    expect(readFiles(seen.CONTENT_DIR)[MOBILE]).toBe('fee: 20\n');
  },
);

test('a limit on the size of files is met like a full disk', async () => {
  const { env } = quickWebsite();
  const server = await startQuickServer(env, ['sh', '-c', 'ulimit -f 2000; exec "$@"', 'sh']);
  typeInto(editorAt(env), LARGE);
  await expectDiskFull(server, env);
});
