import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for something that another process will bring about. */
export async function until(check: () => unknown): Promise<void> {
  const giveUpAt = Date.now() + 40_000;
  while (!(await check())) {
    if (Date.now() > giveUpAt) throw new Error(`Gave up waiting for: ${check}`);
    await sleep(25);
  }
}
