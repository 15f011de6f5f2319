import fc from 'fast-check';
import { toShare } from './masking';

const sum = (lines, name) => lines.reduce((total, line) => total + (line[name] ?? 0), 0);

function share(counts: number[][], byDate?: true) {
  const lines = counts.map(([applied, confirmed], i) => ({ label: `B${i}`, applied, confirmed }));
  const total = { applied: sum(lines, 'applied'), confirmed: sum(lines, 'confirmed') };
  const shared = toShare({ total, breakdowns: [{ title: '', lines, byDate }] });
  return { total: shared.total, lines: shared.breakdowns[0].lines };
}

function expectNoSmallCount(total, lines, name: string) {
  for (const each of [total, ...lines]) expect(each[name] ?? 5).toBeGreaterThanOrEqual(5);
  const hidden = lines.filter((each) => each[name] === null).length;
  if (total[name] === null) expect(hidden).toBe(lines.length);
  else if (hidden > 0) {
    expect(hidden).toBeGreaterThan(1);
    expect(total[name] - sum(lines, name)).toBeGreaterThanOrEqual(5);
  }
}

test('one small group takes the next smallest with it, and loses its label', () => {
  expect(
    share([
      [30, 20],
      [14, 6],
      [1, 1],
    ]).lines,
  ).toEqual([
    { label: 'B0', applied: 30, confirmed: 20 },
    { label: 'Smaller groups together', applied: 15, confirmed: 7 },
  ]);
});

test('seven applied and six confirmed would show that one was not', () => {
  const { total, lines } = share([[7, 6]]);
  expect([total.confirmed, lines[0].confirmed, lines[0].applied]).toEqual([null, null, 7]);
});

test('no count under five is shown, or is left by taking the rest from a total', () => {
  const line = fc.tuple(fc.nat(25), fc.nat(25)).map(([a, b]) => [Math.max(a, b), Math.min(a, b)]);
  const lines = fc.array(line, { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(lines, fc.constantFrom(true, undefined), (counts, byDate) => {
      const { total, lines } = share(counts, byDate);
      for (const each of [total, ...lines]) {
        const isWhole = each.applied !== null && each.confirmed !== null;
        each.notConfirmed = isWhole ? each.applied - each.confirmed : null;
      }
      for (const name of ['applied', 'confirmed', 'notConfirmed'])
        expectNoSmallCount(total, lines, name);
    }),
    { seed: 23, numRuns: 1000 },
  );
});

test('nor is a count of outcomes, or of those who left or did not pass', () => {
  const line = fc.tuple(fc.nat(15), fc.nat(15), fc.nat(15)).map(([left, notPassed, passed]) => ({
    label: 'A class',
    started: left + notPassed + passed,
    completed: notPassed + passed,
    passed,
  }));
  const names = ['started', 'completed', 'passed'];
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), (all) => {
      const sums = Object.fromEntries(names.map((name) => [name, sum(all, name)]));
      const { total, lines } = toShare({
        total: { applied: 0, confirmed: 0 },
        breakdowns: [],
        outcomes: { total: { label: 'All', ...sums }, lines: all },
      }).outcomes;
      const less = (more, fewer) => (more === null || fewer === null ? null : more - fewer);
      for (const each of [total, ...lines]) {
        each.left = less(each.started, each.completed);
        each.notPassed = less(each.completed, each.passed);
        each.allOthers = less(each.started, each.passed);
      }
      for (const name of [...names, 'left', 'notPassed', 'allOthers'])
        expectNoSmallCount(total, lines, name);
    }),
    { seed: 25, numRuns: 1000 },
  );
});
