import { certification, contentWith, course } from '@/lib/content/test-support/folder';
import { feesTable } from './fees';

async function rowFor(fields) {
  const { courses } = await contentWith({ 'certifications/a.md': certification(fields) });
  return feesTable(courses)[0].rows[0];
}

test('courses stay in order, under their menu headings', async () => {
  const { courses } = await contentWith({
    'training/mobile.md': course({ title: 'Mobile' }),
    'certifications/tech.md': certification({ title: 'Tech+', order: '1' }),
    'certifications/a.md': certification({ title: 'A+', order: '2' }),
  });
  const titles = feesTable(courses).map(({ heading, rows }) => [
    heading,
    ...rows.map(({ title }) => title),
  ]);
  expect(titles).toEqual([
    ['Digital Skills', 'Mobile'],
    ['CompTIA', 'Tech+', 'A+'],
  ]);
});

test('what is not set reads “Ask us”', async () => {
  expect(await rowFor({})).toMatchObject({
    fee: 'Ask us',
    feeNotes: [],
    nextStart: { text: 'Ask us' },
  });
  expect(await rowFor({ coming_soon: 'yes', duration: null })).toMatchObject({
    duration: 'Ask us',
  });
});

test('a fee says whether the exam is included, even when it is free', async () => {
  expect(await rowFor({ fee: 'Free', exam_included: 'no' })).toMatchObject({
    fee: 'Free',
    feeNotes: ['Exam not included'],
  });
});

test('the note, the deposit and who studies free go with the fee', async () => {
  const fields = {
    fee: '450',
    exam_included: 'yes',
    fee_note: 'Pay monthly.',
    deposit: '50',
    free_for: 'Carers',
  };
  expect((await rowFor(fields)).feeNotes).toEqual([
    'Exam included',
    'Pay monthly.',
    'Deposit: £50',
    'Free for: Carers',
  ]);
});

test.each([
  [{}, '1 June 2099'],
  [{ coming_soon: 'yes' }, 'Coming soon'],
  [{ discontinued: 'yes' }, 'No longer offered'],
])('with %j the next start reads %s', async (fields, nextStart) => {
  expect(await rowFor({ next_start: '1 June 2099', ...fields })).toMatchObject({
    nextStart: { text: nextStart },
  });
});
