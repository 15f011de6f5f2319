import fc from 'fast-check';
import { merge } from './merge';

function join(base, one, other, { oneWins = false, encoding = 'utf8' } = {}) {
  const [start, first, second] = [base, one, other].map((text) => Buffer.from(text, encoding));
  return merge(start, first, second, oneWins)?.toString(encoding);
}

const PAGE = '---\ntitle: A\nwords:\n  - one\n---\n\nFirst.\n';
const withFields = (lines) => PAGE.replace('\n---\n', `\n${lines}\n---\n`);

test.each([
  ['\n', '\n'],
  ['\n', ''],
  ['', ''],
])('two paragraphs added at the end are both kept, whatever ends the file', (before, after) => {
  const base = PAGE.trimEnd() + before;
  expect(join(base, `${PAGE}\nJo’s.${after}`, `${PAGE}\nSam’s.${after}`)).toBe(
    `${PAGE}\nJo’s.\n\nSam’s.\n`,
  );
});

test('two new paragraphs stay apart, and two new items stay in one list', () => {
  expect(join('Intro\n\n', 'Intro\n\nA', 'Intro\n\nB')).toBe('Intro\n\nA\n\nB\n');
  expect(join('## H\r\n', '## H\r\nA', '## H\r\nB')).toBe('## H\r\nA\r\n\r\nB\r\n');
  expect(join('## H\n', '## H\n- a', '## H\n- b')).toBe('## H\n- a\n- b\n');
});

test('new fields are joined, and the same field clashes', () => {
  const [fee, level] = [withFields('fee: 1'), withFields('fee: 2\nlevel: 3')];
  expect(join(PAGE, fee, withFields('level: 3'))).toBe(withFields('fee: 1\nlevel: 3'));
  expect(join(PAGE, fee, level)).toBeUndefined();
  expect(join(PAGE, fee, PAGE.replace('title', 'fee: 2\ntitle'))).toBeUndefined();
  expect(join(PAGE, fee, level, { oneWins: true })).toBe(withFields('fee: 1\nlevel: 3'));
  expect(join('Text\n', '---\na: 1\n---\nText\n', '---\nb: 1\n---\nText\n')).toBeUndefined();
});

test('an item stays with its list, and a sentence with its paragraph', () => {
  expect(join(PAGE, withFields('fee: 1'), withFields('  - two'))).toBe(
    withFields('  - two\nfee: 1'),
  );
  expect(join(PAGE, `${PAGE}\nNew.\n`, `${PAGE}More.\n`)).toBe(`${PAGE}More.\n\nNew.\n`);
});

test('what both sides added is kept once', () => {
  expect(join(PAGE, `${PAGE}\nA\n`, `${PAGE}\nA\n\nB\n`)).toBe(`${PAGE}\nA\n\nB\n`);
});

test.each(['utf16le', 'latin1'])('a file in %s is joined in it', (encoding) => {
  const base = `${encoding === 'latin1' ? '' : '\uFEFF'}£1\r\n`;
  expect(join(base, `${base}é`, `${base}£2`, { encoding })).toBe(`${base}é\r\n£2\r\n`);
});

test('files in two encodings are not joined', () => {
  const base = Buffer.from('£1\n', 'latin1');
  expect(merge(base, Buffer.from('£1\n€\n'), Buffer.from('£2\n£1\n', 'latin1'))).toBeUndefined();
});

test('a join has each side’s new lines in order, and no line that either removed', () => {
  const edit = fc.record({ isKept: fc.boolean(), added: fc.nat(2) });
  const edits = fc.array(fc.tuple(edit, edit), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(edits, (rows) => {
      const base = ['top', ...rows.map((_, at) => `old ${at}`)];
      const [one, other] = [0, 1].map((side) => [
        'top',
        ...rows.flatMap((row, at) => [
          ...(row[side].isKept ? [`old ${at}`] : []),
          ...Array.from({ length: row[side].added }, (_, count) => `new ${side}.${at}.${count}`),
        ]),
      ]);
      const texts = [base, one, other].map((lines) => `${lines.join('\n')}\n`);
      const joined = join(...texts)
        ?.trimEnd()
        .split('\n');
      if (rows.flat().every(({ isKept }) => isKept)) expect(joined).toBeDefined();
      if (!joined) return;
      const isWanted = (line) =>
        line.startsWith('new') || (one.includes(line) && other.includes(line));
      expect(joined.every(isWanted)).toBe(true);
      for (const side of [one, other]) {
        expect(joined.filter((line) => side.includes(line))).toEqual(side.filter(isWanted));
      }
    }),
    { seed: 22, numRuns: 1000 },
  );
});
