/** The real builder process and PUBLISH_COMMAND, with the quick build. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '@/lib/build/test-support/processes';
import { readSettings } from '@/server/settings';
import { HOUR, MINUTE } from '@/server/support/time';
import { fixtureManifest } from '@/server/test-support/fixture-site';
import { closeAfterTest, health } from '@/server/test-support/in-process';
import { startServer } from '@/server/test-support/server-process';
import { until } from '@/server/test-support/until';
import {
  CONTENT,
  ended,
  JO,
  quickWebsite,
  startQuickSite,
  writeFiles,
} from '../test-support/publishing';
import { builderConfig } from './builder-process';
import { NightlyBuild } from './nightly-build';

function nightlyBuild(builtOn) {
  const { env } = quickWebsite();
  Object.assign(process.env, { CONTROL: env.CONTROL, SITE_TEMPLATE: env.SITE_TEMPLATE });
  const days = join(env.CONTROL, 'days');
  writeFileSync(days, '');
  const PUBLISH_COMMAND = `echo $(cat "$OUT_DIR/build-date") >> ${days}`;
  const config = builderConfig(readSettings({ ...env, PUBLISH_COMMAND }), env.OUT_DIR);
  const log = [];
  const nightly = new NightlyBuild(
    config,
    () => builtOn,
    (line) => log.push(line),
  );
  /** Gives the day of each site that has been built and copied. */
  async function tick(moment) {
    await nightly.buildIfDue(Date.parse(moment));
    return readFileSync(days, 'utf8').split('\n').filter(Boolean);
  }
  return { nightly, tick, log, env };
}

test.each([
  ['2030-07-01', '2030-07-01T22:59Z', '2030-07-01T23:00Z', '2030-07-02'],
  ['2030-01-01', '2030-01-01T23:59Z', '2030-01-02T00:00Z', '2030-01-02'],
])(
  'a site built on %s is rebuilt once, after midnight in Birmingham',
  async (builtOn, before, after, day) => {
    const { tick } = nightlyBuild(builtOn);
    expect(await tick(before)).toEqual([]);
    expect(await tick(after)).toEqual([day]);
    expect(await tick(`${day}T12:00Z`)).toEqual([day]);
  },
);

test('a failure is logged with its cause, tried again hourly, and clears', async () => {
  const { nightly, tick, log, env } = nightlyBuild('2030-01-01');
  writeFiles(env.CONTENT_DIR, { 'a.md': 'MISTAKE' });
  await tick('2030-01-05T09:00Z');
  expect(nightly.fault).toContain('09:00');
  expect(log.at(-1)).toContain('a.md:1');
  writeFiles(env.CONTENT_DIR, { 'a.md': null });
  expect(await tick('2030-01-05T09:59Z')).toEqual([]);
  expect(await tick('2030-01-05T10:00Z')).toEqual(['2030-01-05']);
  expect(nightly.fault).toBeUndefined();
});

/** A site that is due to be rebuilt. Its PUBLISH_COMMAND hangs the first time, and ignores SIGTERM. */
function siteWithHangingCommand() {
  const quick = quickWebsite();
  const { CONTROL, OUT_DIR, SITE_TEMPLATE } = quick.env;
  const manifest = JSON.stringify({ ...fixtureManifest(), builtOn: '2020-01-01' });
  for (const folder of [OUT_DIR, SITE_TEMPLATE]) writeFiles(folder, { 'site.json': manifest });
  const PUBLISH_COMMAND = `cd ${CONTROL}; if [ -e pids ]; then touch copied; exit; fi
    trap "" TERM; sleep 600 & echo $PPID $$ $! > new; mv new pids; wait`;
  return {
    quick,
    settings: { PUBLISH_COMMAND, NIGHTLY_BUILD: 'yes' },
    isCopied: () => existsSync(join(CONTROL, 'copied')),
    /** Gives the ids of the builder, the command's shell and the shell's child. */
    async hung() {
      await until(() => existsSync(join(CONTROL, 'pids')));
      const pids = readFileSync(join(CONTROL, 'pids'), 'utf8').trim().split(' ').map(Number);
      expect(pids.map(isRunning)).toEqual([true, true, true]);
      closeAfterTest(() => spawnSync('kill', ['-9', ...pids.filter(isRunning).map(String)]));
      return pids;
    },
  };
}

test('a PUBLISH_COMMAND that hangs is ended at its limit, raises the alarm, and is tried again hourly', async () => {
  // The clock runs as usual, but the test can also move it on.
  jest.useFakeTimers({ advanceTimers: true, doNotFake: ['nextTick', 'setImmediate'] });
  closeAfterTest(() => jest.useRealTimers());
  const { quick, settings, hung, isCopied } = siteWithHangingCommand();
  const { url, log } = await startQuickSite({ ...settings, PUBLISH_TIMEOUT: '3' }, quick);
  const pids = await hung();
  await until(() => log.join('\n').includes('time limit of 3 seconds'));
  await until(() => !pids.some(isRunning));
  await until(async () => (await health(url)).names.includes('copy-failed'));
  expect((await health(url)).names).not.toContain('build-failed');

  // The next try is an hour after the first began, and the server checks each minute.
  jest.advanceTimersByTime(HOUR + MINUTE);
  await until(async () => !(await health(url)).names.includes('copy-failed'));
  expect(isCopied()).toBe(true);
});

test('a bad change by hand stays behind, with an alarm that outlasts a restart until it is mended', async () => {
  const quick = quickWebsite();
  await (await startQuickSite({}, quick)).close();
  const manifest = JSON.stringify({ ...fixtureManifest(), builtOn: '2020-01-01' });
  writeFiles(quick.env.OUT_DIR, { 'site.json': manifest });
  writeFiles(quick.env.SITE_TEMPLATE, { 'site.json': manifest });
  writeFiles(quick.env.CONTENT_DIR, { 'site.md': 'MISTAKE', 'news/good.md': 'Good' });

  const night = await startQuickSite({ NIGHTLY_BUILD: 'yes' }, quick);
  await until(async () => (await health(night.url)).names.includes('left-behind'));
  expect(night.log.join('\n')).toContain('site.md stays behind. site.md:1: A mistake.');
  expect(JSON.stringify(await health(night.url))).not.toMatch(/site\.md|build-failed/);
  await night.close();

  const { url, editor, served, content, byHand } = await startQuickSite({}, quick);
  expect([await served('site.md'), await served('news/good.md')]).toEqual([
    CONTENT['site.md'],
    'Good',
  ]);
  expect([content()['site.md'], await editor.waitingByHand()]).toEqual(['MISTAKE', ['site.md']]);
  expect((await health(url)).names).toContain('left-behind');
  byHand({ 'site.md': 'Mended' });
  await ended(editor.publisher.publish([], JO));
  expect((await health(url)).names).not.toContain('left-behind');
});

test('a nightly build and its PUBLISH_COMMAND end with a server that is killed', async () => {
  const { quick, settings, hung } = siteWithHangingCommand();
  const server = await startServer({ ...quick.env, ...settings });
  closeAfterTest(() => server.stop('SIGKILL'));
  const pids = await hung();
  await server.stop('SIGKILL');
  await until(() => !pids.some(isRunning));
});
