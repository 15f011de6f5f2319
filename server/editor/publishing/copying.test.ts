/** A real PUBLISH_COMMAND that works, fails or hangs, as staff and /healthz see it. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '@/lib/build/test-support/processes';
import { readSettings } from '@/server/settings';
import { temporaryFolder } from '@/server/test-support/fixture-site';
import { health, run } from '@/server/test-support/in-process';
import { signIn } from '@/server/test-support/office';
import { until } from '@/server/test-support/until';
import { wordsIn } from '../test-support/editor';
import { ended, JO, startQuickSite, typeInto, writeFiles } from '../test-support/publishing';
import { builderConfig } from './builder-process';
import { rebuild } from './builder/rebuild';

const ABOUT = 'pages/about.md';
const [WAITING, AGAIN] = ['/office/website/waiting', '/office/website/waiting/copy'];

/** A folder stands for the host. The command fails or hangs while it has a file of that name. */
function makeHost() {
  const folder = temporaryFolder();
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const PUBLISH_COMMAND = `cd ${folder}; echo >> runs
    if [ -e fail ]; then echo "No route to secret.example" >&2; exit 1; fi
    if [ -e hang ]; then sleep 600 & echo $! > new; mv new pid; wait; fi
    cp "$OUT_DIR/content/${ABOUT}" .`;
  return {
    settings: { PUBLISH_COMMAND },
    set: (files) => writeFiles(folder, files),
    page: () => read('about.md'),
    runs: () => read('runs').length,
    async hung() {
      await until(() => existsSync(join(folder, 'pid')));
      return Number(read('pid'));
    },
  };
}

const hasAlarm = async ({ url }) => (await health(url)).names.includes('copy-failed');

test('a failed copy is never called live, and its alarm lasts until Try again works', async () => {
  const host = makeHost();
  const first = await startQuickSite(host.settings);
  expect(await first.publish({ [ABOUT]: 'One' })).toMatchObject({ notCopied: false });
  expect([host.page(), await hasAlarm(first)]).toEqual(['One', false]);
  host.set({ fail: '' });
  const { id, detail } = await first.publish({ [ABOUT]: 'Two' });
  expect([detail, await first.served(ABOUT)]).toEqual(['No route to secret.example', 'Two']);
  expect(JSON.stringify(await health(first.url))).not.toContain('secret');
  expect(first.log.join('\n')).toContain('ALARM: PUBLISH_COMMAND failed');
  expect(await run(first.dataDir, 'list')).toContain('ALARM: PUBLISH_COMMAND failed');
  await first.close();

  const site = await startQuickSite(host.settings, first);
  const { publisher, history } = site.editor;
  const browser = await signIn(site, 'Ed Editor', 'editor');
  const words = async (href) => wordsIn((await browser.get(href)).html);
  const jobPage = `/office/website/publishing/${id}`;
  for (const href of [WAITING, jobPage]) {
    expect(await words(href)).toContain('Try again');
    expect(await words(href)).not.toMatch(/up to date|Live at|See it on/);
  }
  await browser.post(AGAIN);
  expect(await ended(publisher.recent()[0])).toMatchObject({ isCopyOnly: true, notCopied: true });
  expect(await hasAlarm(site)).toBe(true);

  // Nothing is built, so a change by hand is not published by it.
  host.set({ fail: null });
  site.byHand({ [ABOUT]: 'By hand' });
  const presses = await Promise.all([browser.post(AGAIN), browser.post(AGAIN)]);
  expect(presses[0].location).toBe(presses[1].location);
  await ended(publisher.recent()[0]);
  expect((await browser.post(AGAIN)).location).toBe(WAITING);
  expect([host.page(), host.runs(), await hasAlarm(site)]).toEqual(['Two', 4, false]);
  expect(await words(jobPage)).toContain('Live at');
  expect((await history.entries()).filter(({ who }) => who)).toHaveLength(2);
  site.byHand({ [ABOUT]: 'Two' });
  expect(await words(WAITING)).toContain('The website is up to date');
});

test('a copy that hangs is ended at its limit, and Try again and a colleague take their turns', async () => {
  const host = makeHost();
  const site = await startQuickSite({ ...host.settings, PUBLISH_TIMEOUT: '3' });
  const { publisher } = site.editor;
  host.set({ hang: '' });
  const stuck = publisher.publish([typeInto(site.editor, { [ABOUT]: 'One' })], JO);
  const pid = await host.hung();
  expect(publisher.isCopied).toBe(false);
  host.set({ hang: null });
  site.byHand({ [ABOUT]: 'Two' });
  const [again, byHand] = [publisher.copyAgain(JO), publisher.publish([], JO)];
  expect([again.stage, byHand.stage, again === byHand]).toEqual(['waiting', 'waiting', false]);

  await ended(byHand);
  expect(site.log.join('\n')).toContain('time limit of 3 seconds');
  expect([host.page(), isRunning(pid), await hasAlarm(site)]).toEqual(['Two', false, false]);
  expect([stuck, again, byHand].map(({ notCopied }) => notCopied)).toEqual([false, false, false]);
});

test('a server that stops during a copy raises the alarm at its next start', async () => {
  const host = makeHost();
  const first = await startQuickSite(host.settings);
  host.set({ hang: '' });
  first.editor.publisher.publish([typeInto(first.editor, { [ABOUT]: 'One' })], JO);
  await host.hung();
  await first.close();
  const second = await startQuickSite(host.settings, first);
  expect(await hasAlarm(second)).toBe(true);
  await second.close();
  expect(await hasAlarm(await startQuickSite({}, first))).toBe(false);
});

test('the work of "npm run build" raises and clears the alarm of a running server', async () => {
  const host = makeHost();
  const settings = { PUBLISH_COMMAND: `(${host.settings.PUBLISH_COMMAND}) 2> /dev/null` };
  const site = await startQuickSite(settings);
  await site.publish({ [ABOUT]: 'One' });
  const config = builderConfig(readSettings({ ...site.env, ...settings }), site.env.OUT_DIR);
  const built = { folder: join(site.env.CONTROL, 'built'), warnings: [], builtFrom: '' };
  const spies = ['log', 'error'].map((name) => jest.spyOn(console, name).mockImplementation());
  host.set({ fail: '' });
  expect([await rebuild(config, async () => built), await hasAlarm(site)]).toEqual([
    'not copied',
    true,
  ]);
  const { id } = await site.publish({ [ABOUT]: 'Two' });
  host.set({ fail: null });
  expect([await rebuild(config, async () => built), await hasAlarm(site)]).toEqual(['done', false]);
  expect([host.page(), site.editor.publisher.job(id).notCopied]).toEqual(['Two', false]);
  spies.forEach((spy) => spy.mockRestore());
});

test('the limit is two minutes, unless PUBLISH_TIMEOUT gives a number of seconds', () => {
  const limit = (more) =>
    readSettings({ PUBLISH_COMMAND: 'true', ...more }).publishCommand.timeLimit;
  expect([limit({}), limit({ PUBLISH_TIMEOUT: '600' })]).toEqual([120_000, 600_000]);
  expect(() => limit({ PUBLISH_TIMEOUT: '5m' })).toThrow('PUBLISH_TIMEOUT is "5m"');
});
