import { writeFile } from 'node:fs/promises';
import { documentNames, renderDocument } from './documents';
import { DRAFT_NOTICE, sampleContent, sampleCourse, samplePolicy } from './test-support/content';
import { readPdf } from './test-support/read-pdf';
import { readPolicy, renderPolicy } from './test-support/render';
import { scratchFolder, writePhotograph } from './test-support/scratch';

const inScratch = scratchFolder();
const renderFees = (changes = {}) => renderDocument(sampleContent(changes), 'course-list-and-fees');

test('there is one for each policy and one for the fees, and no other', async () => {
  const content = sampleContent({ policies: [samplePolicy('Leave.')] });
  expect(documentNames(content)).toEqual(['fire-safety', 'course-list-and-fees']);
  await expect(renderDocument(content, 'floods')).rejects.toThrow('no document called floods.pdf');
});

describe('a policy', () => {
  const LONG = 'Leave by the nearest door.\n\n'.repeat(80);

  test('has a title, an author and a language', async () => {
    expect(await readPolicy('Leave.')).toMatchObject({
      title: 'Fire Safety',
      author: 'Sample Charity',
      language: 'en-GB',
    });
  });

  test('names the charity and numbers every page', async () => {
    const { pages } = await readPolicy(LONG, {}, { phone: '0121 496 0999' });
    expect(pages.length).toBeGreaterThan(2);
    pages.forEach(({ text }, index) => {
      expect(text).toContain('Sample Charity');
      expect(text).toContain('charity number 0123456');
      expect(text).toContain('0121 496 0999');
      expect(text).toContain(`Page ${index + 1} of ${pages.length}`);
    });
  });

  test('says on every page that it is a draft, until it is adopted', async () => {
    const { pages, tagged } = await readPolicy(LONG);
    expect(tagged('P')).toContain(DRAFT_NOTICE);
    for (const { text } of pages) expect(text).toMatch(/draft/i);

    const { text } = await readPolicy(LONG, {
      adopted: { iso: '2026-06-01', text: '1 June 2026' },
      review_date: { iso: '2027-06-01', text: '1 June 2027' },
    });
    expect(text).toContain('Adopted by the trustees on 1 June 2026. Next review: 1 June 2027.');
    expect(text).not.toMatch(/draft/i);
  });

  test('has the same bytes on another day, whatever was made in between', async () => {
    const first = await renderPolicy('## Café\n\nSee **[Siân](/a)** and *Łukasz*.');
    await renderPolicy('## Zoë\n\n**Ŵyn** *ęé* office');
    jest.useFakeTimers({ now: new Date('2031-03-04'), advanceTimers: true });
    const second = await renderPolicy('## Café\n\nSee **[Siân](/a)** and *Łukasz*.');
    jest.useRealTimers();
    expect(second.equals(first)).toBe(true);
  });
});

describe('the fees list', () => {
  test('gives each course a row that its name heads, with “Ask us” for what is not set', async () => {
    const fee = { text: '£1,250', pounds: 1250, note: 'Exam included' };
    const courses = [
      sampleCourse({ fee, next_start: '1 June 2027' }),
      sampleCourse({ title: 'Linux+' }),
    ];
    const { tags, links } = await readPdf(await renderFees({ courses }));
    const tagged = (role: string) =>
      tags.filter((tag) => tag.role === role).map(({ text }) => text);
    expect(tagged('TR')).toEqual([
      'Course Length Fee Next start',
      'A+ 3-6 Months £1,250 Exam included 1 June 2027',
      'Linux+ 3-6 Months Ask us Ask us',
    ]);
    expect(tagged('TH').slice(4)).toEqual(['A+', 'Linux+']);
    expect(links).toContain('https://example.org/Certifications/A%2B/');
  });

  test('has the web page’s own words and pictures around the tables', async () => {
    const page = {
      ...sampleContent().fixed['course-list-and-fees'],
      intro: '<p>Help &#x26; <a href="/Donate/">advice</a> is free.</p>',
      body: '<h2>Paying</h2><ul><li>By card</li></ul><p><picture><img src="/pictures/a.jpg" alt="Our desk"></picture></p>',
    };
    const pictureFiles = { 'a.jpg': { original: await writePhotograph(inScratch('desk.jpg')) } };
    const fixed = { 'course-list-and-fees': page };
    const { text, tags, links } = await readPdf(await renderFees({ fixed, pictureFiles }));
    expect(text).toMatch(/Help & advice is free\. CompTIA .* Paying • By card/);
    expect(links).toContain('https://example.org/Donate/');
    expect(tags.find(({ role }) => role === 'Figure')?.alt).toBe('Our desk');
  });
});

describe('an upload', () => {
  test('is served untouched, in place of the text', async () => {
    const [upload, bytes] = [inScratch('signed.pdf'), await renderFees()];
    await writeFile(upload, bytes);
    expect((await renderPolicy('أمينة', { upload })).equals(bytes)).toBe(true);
  });

  test('that is missing is named', async () => {
    await expect(renderPolicy('', { upload: inScratch('lost.pdf') })).rejects.toThrow(
      'content/policies/fire-safety.md: the upload lost.pdf cannot be found',
    );
  });

  test.each(['PK\x03\x04 a Word file', ''])('that holds %j is named as no PDF', async (inside) => {
    const upload = inScratch('renamed.pdf');
    await writeFile(upload, inside);
    await expect(renderPolicy('', { upload })).rejects.toThrow(
      'content/policies/fire-safety.md: the upload renamed.pdf is not a PDF',
    );
  });
});

describe('a character that the font lacks', () => {
  test.each(['Done ✅ today', '## ✅', '| a |\n|-|\n| ✅ |', '`✅`', '- [✅](/a)'])(
    'in %j stops the policy, naming the file and the character',
    async (markdown) => {
      await expect(renderPolicy(markdown)).rejects.toThrow(
        /^content\/policies\/fire-safety\.md: .* has no "✅" \(U\+2705\)/,
      );
    },
  );

  test('is traced to the file that it came from', async () => {
    await expect(renderPolicy('Leave.', {}, { name: '王' })).rejects.toThrow(/^content\/site\.md/);
    await expect(renderFees({ courses: [sampleCourse({ next_start: '王' })] })).rejects.toThrow(
      /^content\/certifications\/a-plus\.md/,
    );
  });
});
