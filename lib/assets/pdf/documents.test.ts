import {
  certification,
  contentWith,
  DRAWING,
  page,
  problemsWith,
  only,
  site,
} from '@/lib/content/test-support/folder';
import { documentNames, renderDocument } from './documents';
import { readPdf } from './test-support/read-pdf';
import { policy, readPolicy, renderPolicy } from './test-support/render';

const fees = (body: string) => ({
  'pages/course-list-and-fees.md': page(body, { title: 'Course List And Fees' }),
});

test('there is one for each policy and one for the fees, and no other', async () => {
  const content = await contentWith(policy('Leave.'));
  expect(documentNames(content)).toEqual(['fire-safety', 'course-list-and-fees']);
  await expect(renderDocument(content, 'floods')).rejects.toThrow('no document called floods.pdf');
});

describe('a policy', () => {
  const LONG = 'Leave by the nearest door.\n\n'.repeat(80);

  test('has a title, an author, a language and the PDF/UA identifier, and no date', async () => {
    const bytes = await renderPolicy('Leave.');
    const details = { title: 'Fire Safety', author: 'Test Charity', language: 'en-GB' };
    expect(await readPdf(bytes)).toMatchObject({ ...details, created: undefined });
    expect(bytes.toString()).toContain('<pdfuaid:part>1</pdfuaid:part>');
    expect(bytes.toString()).not.toContain('CreateDate');
  });

  test('that is a draft gives its review date, and says so at the head of each numbered page', async () => {
    const { pages, tagged } = await readPolicy(LONG, { review_date: '1 June 2097' });
    expect(tagged('P')).toContain('Call 0121 496 0000. Review date: 1 June 2097.');
    expect(pages.length).toBeGreaterThan(2);
    pages.slice(1).forEach(({ text }, index) => {
      expect(text).toMatch(/^Test Charity Draft: .* charity number 0000000 · Phone 0121 496 0000/);
      expect(text).toContain(`Page ${index + 2} of ${pages.length}`);
    });
  });

  test('is no draft once it is adopted', async () => {
    const { text } = await readPolicy(LONG, { adopted: '2020-06-01', review_date: '2097-06-01' });
    expect(text).toContain('Adopted by the trustees on 1 June 2020. Next review: 1 June 2097.');
    expect(text).not.toMatch(/draft/i);
  });

  test('has the same bytes on another day, whatever was made in between', async () => {
    const first = await renderPolicy('## Café\n\nSee **[Siân](/donate)** and *Łukasz*.');
    await renderPolicy('## Zoë\n\n**Ŵyn** *ęé* office');
    jest.useFakeTimers({ now: new Date('2031-03-04'), advanceTimers: true });
    const second = await renderPolicy('## Café\n\nSee **[Siân](/donate)** and *Łukasz*.');
    jest.useRealTimers();
    expect(second.equals(first)).toBe(true);
  });

  test('that is uploaded is served untouched, in place of the text', async () => {
    const bytes = await renderPolicy('Signed.');
    const served = await renderPolicy('أمينة', { upload: 'a.pdf' }, { 'policies/a.pdf': bytes });
    expect(served.equals(bytes)).toBe(true);
  });
});

test('the fees list has a row for each course, among the web page’s own words', async () => {
  const content = await contentWith({
    ...fees('Help & [advice](/donate).\n\n## Paying\n\n- By card\n\n![Our desk](desk.svg)'),
    'pages/desk.svg': DRAWING,
    'certifications/a.md': certification({ fee: '1250', exam_included: 'yes' }),
    'certifications/b.md': certification({ title: 'Linux+', next_start: '1 June 2097' }),
  });
  const pdf = await readPdf(await renderDocument(content, 'course-list-and-fees'));
  expect(pdf.tagged('TR')).toEqual([
    'Course Length Fee Next start',
    'A+ 2-6 weeks £1,250 Exam included Ask us',
    'Linux+ 2-6 weeks Ask us 1 June 2097',
  ]);
  expect(pdf.tagged('TH').slice(4)).toEqual(['A+', 'Linux+']);
  expect(pdf.text).toMatch(/Help & advice ?\. CompTIA .* Paying • By card/);
  expect(pdf.links).toContain('https://example.org/Certifications/A%2B/');
  expect(pdf.tags.find(({ role }) => role === 'Figure')?.alt).toBe('Our desk');
});

test('a fee’s notes run across the table under its row, and are read out with the fee', async () => {
  const fee_note = 'It covers your books and one more try at the exam';
  const content = await contentWith({
    'certifications/a.md': certification({ fee: '300', fee_note, deposit: '20' }),
    'certifications/b.md': certification({ title: 'Linux+' }),
  });
  const pdf = await readPdf(await renderDocument(content, 'course-list-and-fees'));
  const notes = `${fee_note}. Deposit: £20`;
  expect(pdf.tagged('TD')).toContainEqual(expect.stringMatching(`^£300 .*${notes}$`));

  const [course, line, nextCourse] = ['A+', notes, 'Linux+'].map((words) =>
    pdf.pages[0].boxes.find(({ text }) => text.includes(words)),
  );
  expect(line.left).toBeCloseTo(course.left);
  expect(line.baseline).toBeLessThan(course.baseline);
  expect(line.baseline).toBeGreaterThan(nextCourse.baseline);
});

describe('the check reports what no PDF could be made from', () => {
  test.each([
    ...['Done ✅', '## ✅', '| ✅ |\n|-|\n| a |', '`✅`', '- [✅](/donate)'].map((body) =>
      policy(body),
    ),
    fees('Done ✅'),
    { 'site.md': site({ name: 'Charity ✅' }) },
    { 'certifications/a.md': certification({ next_start: 'Soon ✅' }) },
  ])('a character that the font lacks, in %j', async (files) => {
    const problems = await problemsWith(files);
    expect(problems).toEqual([expect.stringContaining('has no "✅" (U+2705)')]);
    expect(problems[0]).toContain(`${Object.keys(files)[0]}:`);
  });

  test.each([
    ['PK\x03\x04 a Word file', 'is not a PDF'],
    ['', 'is not a PDF'],
    [null, 'a.pdf'],
  ])('an upload that holds %j', async (inside, words) => {
    const files = { ...policy('', { upload: 'a.pdf' }), 'policies/a.pdf': inside };
    expect(await problemsWith(files)).toEqual(only('policies/fire-safety.md:4', words));
  });
});
