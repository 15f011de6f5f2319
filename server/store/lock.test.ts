import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../test-support/fixture-site';
import { holdLock } from '../test-support/hold-lock';
import { tryLock } from './lock';

const lockFile = () => join(temporaryFolder(), 'a.lock');

test('a lock has one holder until it is released', async () => {
  const path = lockFile();
  const first = await tryLock(path);
  expect(await tryLock(path)).toBeUndefined();
  first.release();
  const second = await tryLock(path);
  expect(second).toBeDefined();
  second.release();
});

test('a process that locks as release 2’s server did keeps others out until it is killed', async () => {
  const path = lockFile();
  const holder = await holdLock(path);
  expect(await tryLock(path)).toBeUndefined();
  await holder.kill();
  const lock = await tryLock(path);
  expect(lock).toBeDefined();
  lock.release();
});

test.each(['7', '48213'])('a file that holds the process id %s can be locked', async (pid) => {
  const path = lockFile();
  writeFileSync(path, pid);
  const lock = await tryLock(path);
  expect(await tryLock(path)).toBeUndefined();
  lock.release();
});
