import fc from 'fast-check';
import { leaveBehind } from './leave-behind';

const PATHS = ['a', 'b', 'c', 'd', 'e', 'f'];
const mark = (path, message) => ({ path, title: path, line: 1, message });

/** A change may have a mistake, break a page that did not change, or need another change. */
const change = fc.record({
  fault: fc.constantFrom('none', 'none', 'none', 'own', 'elsewhere'),
  needs: fc.option(fc.constantFrom(...PATHS), { freq: 2 }),
});

test('only the changes that are at fault, or need one that is, stay behind', async () => {
  async function holds(changes, isBrokenAnyway) {
    const anyway = isBrokenAnyway ? [mark('live', 'It was there before.')] : [];
    const checkWithout = async (behind) => [
      ...anyway,
      ...PATHS.flatMap((path, at) => {
        const { fault, needs } = changes[at];
        if (behind.includes(path)) return [];
        return [
          fault === 'own' && mark(path, 'A mistake.'),
          fault === 'elsewhere' && mark('other', `${path} has gone.`),
          behind.includes(needs) && mark(path, `There is no ${needs}.`),
        ].filter(Boolean);
      }),
    ];
    const isBad = (path, seen = []) => {
      const { fault, needs } = changes[PATHS.indexOf(path)];
      if (fault !== 'none') return true;
      return Boolean(needs) && !seen.includes(needs) && isBad(needs, [...seen, path]);
    };

    const { leftBehind, problems } = await leaveBehind(PATHS, checkWithout);
    expect(problems).toEqual(anyway);
    expect(leftBehind.map(({ path }) => path).sort()).toEqual(PATHS.filter((path) => isBad(path)));
    for (const each of leftBehind) expect(each.problems).not.toEqual([]);
  }
  const changes = fc.array(change, { minLength: PATHS.length, maxLength: PATHS.length });
  await fc.assert(fc.asyncProperty(changes, fc.boolean(), holds), { seed: 1, numRuns: 500 });
});

test('two changes that break the same thing both stay behind', async () => {
  const checkWithout = async (behind) =>
    behind.includes('a') && behind.includes('b') ? [] : [mark('other', 'Broken.')];
  const { leftBehind } = await leaveBehind(['a', 'b', 'c'], checkWithout);
  expect(leftBehind.map(({ path }) => path)).toEqual(['a', 'b']);
});
