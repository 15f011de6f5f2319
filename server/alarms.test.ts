import { join } from 'node:path';
import { receive } from './enrolment/receive';
import { DAY } from './support/time';
import { temporaryFolder } from './test-support/fixture-site';
import { health, openStore, run, startSite } from './test-support/in-process';
import { enquiry } from './test-support/posts';

test('a backup that has never worked raises the alarm, two days after there is a form to lose', async () => {
  const { store, dataDir } = await openStore();
  await (await startSite({ DATA_DIR: dataDir })).close();
  expect(store.facts.get('no-backup-since')).toBeUndefined();
  receive(store, [enquiry()]);
  const { url } = await startSite({ DATA_DIR: dataDir });
  expect((await health(url)).names).not.toContain('backup-late');

  store.facts.set('no-backup-since', store.facts.get('no-backup-since') - 3 * DAY);
  expect(JSON.stringify((await health(url)).alarms)).toContain('No backup has ever been made');
  await run(dataDir, 'backup', join(temporaryFolder(), 'copy.db'));
  expect((await health(url)).names).not.toContain('backup-late');
});
