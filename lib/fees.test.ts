import { feesTable } from './fees';
import { sampleCourse } from './pdf/test-support/content';

const rowFor = (changes: object) => feesTable([sampleCourse(changes)])[0]!.rows[0];

test('courses stay in order, under their menu headings', () => {
  const table = feesTable([
    sampleCourse({ title: 'Mobile', group: 'Digital Skills' }),
    sampleCourse({ title: 'Tech+' }),
    sampleCourse({ title: 'A+' }),
  ]);
  expect(table.map(({ heading, rows }) => [heading, ...rows.map(({ title }) => title)])).toEqual([
    ['Digital Skills', 'Mobile'],
    ['CompTIA', 'Tech+', 'A+'],
  ]);
});

test('what is not set reads “Ask us”', () => {
  expect(rowFor({ duration: '' })).toMatchObject({
    duration: 'Ask us',
    fee: 'Ask us',
    feeNote: undefined,
    nextStart: 'Ask us',
  });
});

test('a fee says whether the exam is included, even when it is free', () => {
  const fee = { text: 'Free', pounds: 0, note: 'Exam not included' };
  expect(rowFor({ fee })).toMatchObject({ fee: 'Free', feeNote: 'Exam not included' });
});

test.each([
  [{}, '1 June 2027'],
  [{ coming_soon: true }, 'Coming soon'],
  [{ version: { state: 'discontinued' } }, 'Exam no longer offered'],
])('with %j the next start reads %s', (changes, nextStart) => {
  expect(rowFor({ next_start: '1 June 2027', ...changes })).toMatchObject({ nextStart });
});
