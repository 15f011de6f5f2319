import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@/server/test-support/fixture-site';
import { until } from '@/server/test-support/until';
import { NightlyBuild } from './nightly-build';

/** A real child process, which notes the day that it was asked for, and fails while told to. */
function nightlyBuild(builtOn) {
  const out = temporaryFolder();
  const script = `const { OUT_DIR, BUILD_DATE } = process.env;
    fs.appendFileSync(OUT_DIR + '/days', BUILD_DATE + ' ');
    if (fs.existsSync(OUT_DIR + '/fail')) { console.error('a.md:3: A mistake'); process.exit(1); }`;
  const log = [];
  const nightly = new NightlyBuild(
    () => builtOn,
    out,
    (line) => log.push(line),
    ['-e', script],
  );
  const file = (name) => join(out, name);
  async function tick(moment) {
    nightly.buildIfDue(Date.parse(moment));
    await until(() => !nightly.isBuilding);
    return existsSync(file('days')) ? readFileSync(file('days'), 'utf8').trim().split(' ') : [];
  }
  return { nightly, tick, log, file };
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
  const { nightly, tick, log, file } = nightlyBuild('2030-01-01');
  writeFileSync(file('fail'), '');
  await tick('2030-01-05T09:00Z');
  expect([nightly.fault, log.at(-1)]).toEqual([
    expect.stringContaining('09:00'),
    expect.stringContaining('a.md:3'),
  ]);
  expect(await tick('2030-01-05T09:59Z')).toHaveLength(1);
  rmSync(file('fail'));
  expect(await tick('2030-01-05T10:00Z')).toHaveLength(2);
  expect(nightly.fault).toBeUndefined();
});
