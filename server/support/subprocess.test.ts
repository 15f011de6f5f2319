import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '@/lib/build/test-support/processes';
import { temporaryFolder } from '../test-support/fixture-site';
import { until } from '../test-support/until';
import { Subprocess } from './subprocess';

const shell = (script, options = {}) => new Subprocess('sh', ['-c', script], options);

test('it gives the output, the end of the errors and whether the program succeeded', async () => {
  const child = shell('cat; seq 5000 >&2; exit 3');
  child.endInput('Some input');
  const { succeeded, stdout, errors } = await child.ended;
  expect([succeeded, String(stdout)]).toEqual([false, 'Some input']);
  expect(errors).toMatch(/^[\d\n]{3000,4000}\n5000$/);
});

test('a program that does not exist is a failure, not a crash', async () => {
  const child = new Subprocess(join(temporaryFolder(), 'missing'), [], {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  child.send({});
  expect(await child.ended).toMatchObject({ succeeded: false, startError: { code: 'ENOENT' } });
});

test('what a child leaves running ends with it', async () => {
  const { succeeded, stdout } = await shell('sleep 600 & echo $!').ended;
  expect(succeeded).toBe(true);
  await until(() => !isRunning(Number(stdout)));
});

test('the time limit ends the whole group, even one that ignores SIGTERM', async () => {
  const cwd = temporaryFolder();
  const child = shell('trap "" TERM; sleep 600 & echo $! > new; mv new pid; wait', { cwd });
  await until(() => existsSync(join(cwd, 'pid')));
  child.setTimeLimit(1);
  expect((await child.ended).errors).toContain('time limit');
  await until(() => !isRunning(Number(readFileSync(join(cwd, 'pid'), 'utf8'))));
});

test('a daemon that leaves the group and keeps the pipes is not waited for', async () => {
  const script = `const options = { detached: true, stdio: ['ignore', 'inherit', 'inherit'] };
    const daemon = child_process.spawn('sleep', ['600'], options);
    daemon.unref();
    console.log(String(daemon.pid));`;
  const pid = Number((await new Subprocess(process.execPath, ['-e', script]).ended).stdout);
  expect(isRunning(pid)).toBe(true);
  process.kill(pid);
});
