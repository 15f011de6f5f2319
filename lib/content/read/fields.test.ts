import fc from 'fast-check';
import { readContent } from '../load';
import {
  certification,
  contentWith,
  course,
  folderWith,
  language,
  news,
  only,
  page,
  problemsWith,
  site,
  write,
} from '../test-support/folder';
import { readDate } from './dates';
import { readFee } from './field-types';

const courseWith = async (fields) =>
  (await contentWith({ 'training/email.md': course(fields) }, true)).courses[0];

describe('text is read exactly as typed', () => {
  test.each([
    'Our #1 course',
    'Week 1: Getting online',
    '0123456',
    '9:30',
    '1e3',
    'No',
    'null and void',
    '[New]',
    '- Closed -',
    '2026-06-01',
    '[New] Courses',
    '*New* courses',
    '@home & away',
    '"Hello" and "goodbye"',
    "'Tis the season",
    '<b>100%</b> $&',
    'دورة',
  ])('%s', async (title) => {
    expect((await news(page('Words.', { title }))).title).toBe(title);
  });

  test("the charity's numbers", async () => {
    const typed = { charity_number: '0123456', phone: '+447700900123', opening_hours: '9:30' };
    expect((await contentWith({ 'site.md': site(typed) })).site).toMatchObject(typed);
  });

  const printable = fc.oneof(
    fc.string({ unit: 'grapheme-ascii', maxLength: 30 }),
    fc.string({ unit: 'grapheme', maxLength: 12 }),
    fc.string({ unit: fc.constantFrom(...'#:-"\'\\[]{}&*!|>%@`, a1£’'), maxLength: 10 }),
  );
  // What nobody can see is not kept: spaces at the ends, kinds of space, and how an accent was composed.
  const visible = (text) =>
    text
      .replace(/[\u00AD\u200B\u202A-\u202E\u2060\uFEFF]/g, '')
      .replace(/[\u00A0\u202F]/g, ' ')
      .normalize('NFC')
      .trim();
  const wrapped = /^(".*"|'.*'|\[.*\]|null|~|[|>][+\d-]*)(\s*#.*)?$/;

  test.each([
    ['title', 2, 'plainly', String],
    ['title', 2, 'in quotes', JSON.stringify],
    ['summary', 3, 'plainly', String],
    ['summary', 3, 'in quotes', JSON.stringify],
  ])(
    'any %s is read back, or refused at line %i, when typed %s',
    async (field, line, _how, type) => {
      const folder = folderWith();
      let accepted = 0;
      const property = fc.asyncProperty(printable, async (text) => {
        fc.pre(type !== String || !wrapped.test(text.trim()));
        write(folder, { 'pages/news.md': page('Words.', { [field]: type(text) }) });
        const { content, problems } = await readContent(folder);
        if (content) {
          accepted += 1;
          expect(content.pages.find(({ file_name }) => file_name === 'news')[field]).toBe(
            visible(text),
          );
        } else {
          expect(problems).toContainEqual(
            expect.objectContaining({ file: expect.stringMatching(/news\.md$/), line }),
          );
        }
      });
      await fc.assert(property, { seed: 2008, numRuns: 150 });
      expect(accepted).toBeGreaterThan(75);
    },
  );
});

describe('dates', () => {
  test.each([
    ...['2026-06-01', '2026/6/1', '01/06/2026', '1/6/26', '1.6.2026', '01–06–2026', '01-Jun-26'],
    ...[
      '1 June 2026',
      '1st of june, 2026',
      'Monday 1 Jun 2026',
      'June 1, 2026',
      '1\u00A0June 2026.',
    ],
  ])('%s is 1 June 2026', (typed) => {
    expect(readDate(typed)).toEqual({ iso: '2026-06-01', text: '1 June 2026' });
  });

  test.each([
    ['2025-31-01', 'no such date'],
    ['30/02/2026', 'no such date'],
    ['06/13/2026', 'no such date'],
    ['29 February 2027', 'no such date'],
    ['1 Juen 2026', 'no such date'],
    ['Friday 1 June 2026', 'is a Monday'],
    ['46174', 'not a date'],
    ['2027-09-31T09:30:00.000Z', 'no such date'],
  ])('%s is refused, wherever a date can go', async (typed, words) => {
    const files = { 'pages/news.md': page('Words.', { adopted: typed }) };
    expect(await problemsWith(files)).toEqual(only('pages/news.md:4', words));
    const start = { 'training/email.md': course({ next_start: typed }) };
    expect(await problemsWith(start)).toEqual(only('training/email.md:10', words));
  });

  test('every day reads back from each way of writing it', () => {
    const days = fc.date({
      min: new Date('2000-01-01'),
      max: new Date('2099-12-31'),
      noInvalidDate: true,
    });
    const property = fc.property(days, (day) => {
      const iso = day.toISOString().slice(0, 10);
      const written = ['short', 'long', 'full'].map((dateStyle) =>
        day.toLocaleDateString('en-GB', { dateStyle, timeZone: 'UTC' }),
      );
      for (const typed of [iso, ...written]) expect(readDate(typed).iso).toBe(iso);
    });
    fc.assert(property, { seed: 2008 });
  });

  test.each([
    ['01/06/2099', '1 June 2099'],
    ['Every Monday', 'Every Monday'],
    ['2099-09-06T09:30:00.000Z', '6 September 2099'],
    ['2099-09-05T23:00:00.000Z', '6 September 2099'],
    ['2099-01-05T23:00:00Z', '5 January 2099'],
    ['2099-09-06 00:30:00 +01:00', '6 September 2099'],
    ['2099-09-06T23:30', '6 September 2099'],
    ['From 29 Feb', 'From 29 Feb'],
    ['June 2026', 'June 2026'],
    ['Term 1 2027', 'Term 1 2027'],
  ])('a next start of %s shows as %s', async (next_start, shown) => {
    expect((await courseWith({ next_start })).next_start.text).toBe(shown);
  });
});

describe('a date that would be false', () => {
  test.each(['31 Sept', 'Sept 31st', 'From the 30th of February, at 9'])(
    'next_start: %s',
    async (next_start) => {
      expect(await problemsWith({ 'training/email.md': course({ next_start }) })).toEqual(
        only('training/email.md:10', 'no such date'),
      );
    },
  );

  test.each([
    [{ adopted: '1 June 2150' }, 4, 'still to come'],
    [{ adopted: '1 June 2020', review_date: '31 May 2020' }, 5, 'adopted on 1 June 2020'],
  ])('%j stops a policy and a legal page', async (fields, line, words) => {
    for (const file of ['policies/news.md', 'pages/news.md']) {
      expect(await problemsWith({ [file]: page('Words.', fields) })).toEqual(
        only(`${file}:${line}`, words),
      );
    }
  });
});

test.each([
  ['2-6 weeks', 6],
  ['3-6 Months', 26],
  ['Ten weeks, 3 hours a week', 10],
  ['A few months', 13],
  ['One year', 52],
  ['A 2-day course', 1],
  ['Ask us', undefined],
])('a duration of "%s" is at most %s weeks', async (duration, weeks) => {
  expect((await courseWith({ duration })).duration).toEqual({ text: duration, weeks });
});

describe('fees', () => {
  test.each([
    ['£1,250.00', '£1,250', 1250],
    ['1250', '£1,250', 1250],
    ['£ 49.5', '£49.50', 49.5],
    ['50 pounds', '£50', 50],
    ['free', 'Free', 0],
    ['£0', 'Free', 0],
  ])('%s shows as %s', async (fee, text, pounds) => {
    expect((await courseWith({ fee })).fee).toEqual({ text, pounds });
  });

  test.each(['1.250', '1.250,00', '12,50', '$50', '-5', '£50 or £20'])('%s is refused', (fee) => {
    expect(() => readFee(fee)).toThrow('is not a fee');
  });

  test.each(['', 'Ask us'])('"%s" is no fee', async (fee) => {
    expect((await courseWith({ fee })).fee).toBeUndefined();
  });

  test.each([
    ['yes', 'Exam included'],
    ['no', 'Exam not included'],
    ['', 'Ask us if the exam is included'],
  ])('exam_included: %s', async (exam_included, note) => {
    const files = { 'certifications/a.md': certification({ fee: '300', exam_included }) };
    expect((await contentWith(files)).courses[0].fee.note).toBe(note);
  });
});

describe('other fields', () => {
  test.each([
    ['no', false],
    ['False', false],
    ['', false],
    ['Yes', true],
    ['TRUE', true],
    ['"yes"', true],
  ])('draft: %s', async (typed, draft) => {
    expect((await courseWith({ draft: typed })).draft).toBe(draft);
  });

  test.each([
    'one, "two, three",',
    '[one, "two, three"]',
    '\n- one\n- two, three',
    '\n  • one\n  • two, three',
  ])('a list may be written as %j', async (search_words) => {
    expect((await courseWith({ search_words })).search_words).toEqual(['one', 'two, three']);
  });

  test('a field may be added where an empty one is already waiting', async () => {
    expect((await courseWith({ fee: '', Fee: '20', FEE: '' })).fee.text).toBe('£20');
  });

  test('choices and names ignore capitals and hyphens', async () => {
    const fields = { level: 'First-Steps', goals: 'IT career, Work', 'Entry needs': 'None' };
    const expected = { level: 'first steps', goals: ['it career', 'work'], entry_needs: 'None' };
    expect(await courseWith(fields)).toMatchObject(expected);
  });

  test.each([
    [{ summary: null, sumary: 'Words.' }, 9, 'Did you mean "summary"?'],
    [{ colour: 'red' }, 10, 'This file can have: title, summary'],
    [{ constructor: 'x' }, 10, 'no field called "constructor"'],
    [{ Title: 'Again' }, 10, 'also on line 2'],
    [{ summary: null }, 1, '"summary" is missing'],
    [{ summary: '' }, 3, '"summary" is empty'],
    [{ summary: 'Words # check this' }, 3, 'seems to have a note'],
    [{ summary: '"C:\\new"' }, 3, 'Take the quotes away'],
    [{ summary: 'Call {{phone}}' }, 3, 'only below the fields'],
    [{ summary: '\n- one\n- two' }, 3, 'not a list'],
    [{ title: 'x'.repeat(101) }, 2, '100 or fewer'],
    [{ summary: 'x'.repeat(5000) }, 3, 'This is 5000 characters long. Shorten it to 300 or fewer'],
    [{ summary: `"${'a: b'.repeat(1250)}"` }, 3, 'is 5000 characters long. Shorten it to 300'],
    [{ summary: `Words\n  ${'x'.repeat(5000)}` }, 3, 'Shorten it to 300'],
    [{ title: 'x'.repeat(5000) }, 2, '100 or fewer'],
    [{ goals: 'work, '.repeat(500) }, 6, '1000 or fewer'],
    [{ title: '*a' }, 2, 'refer to one another'],
    [{ summary: null, title: 'Email\nsummary A course.' }, 3, 'is not a field'],
    [{ picture: 'data.svg', picture_description: 'x'.repeat(600) }, 11, '500 or fewer'],
    [{ title: 'Email ✉' }, 2, 'has no "✉" (U+2709)'],
    [{ subject: 'secruity' }, 4, 'Did you mean "security"?'],
    [{ draft: 'maybe' }, 10, 'yes or no'],
    [{ order: 'first' }, 10, 'not a number'],
  ])('%j is refused at line %i', async (fields, line, words) => {
    expect(await problemsWith({ 'training/email.md': course(fields) })).toEqual(
      only(`training/email.md:${line}`, words),
    );
  });

  test.each([
    ['site.md', site({ stripe_buy_button_id: 'buy_btn_1', stripe_publishable_key: 'a key' })],
    ['policies/a.md', page('', { upload: 'x'.repeat(600) })],
    ['languages/elvish.md', language({ title: 'Elvish', code: 'not a code' })],
    ['certifications/a.md', certification({ discontinued: 'maybe', replaced_by: 'Email' })],
  ])('a field of %s that cannot be read is not asked for as well', async (path, text) => {
    expect(await problemsWith({ [path]: text, 'training/email.md': course() })).toHaveLength(1);
  });

  test.each(['0121 496 0000', '(0121) 496-0000', '+44 (0)121 496 0000', '0044 121 496 0000'])(
    'the phone number %s can be called',
    async (phone) => {
      const { site: read } = await contentWith({ 'site.md': site({ phone }) });
      expect(read).toMatchObject({ phone, phone_href: 'tel:+441214960000' });
    },
  );

  test.each(['016977 3555', '0800 123456', '+33 1 23 45 67 89'])(
    '%s is long enough',
    async (phone) => {
      expect(await problemsWith({ 'site.md': site({ phone }) })).toEqual([]);
    },
  );

  test.each([
    [{ phone: '496 0000' }, 'not a full phone number'],
    [{ phone: '0121 496 012' }, 'A digit is missing'],
    [{ phone: '+44 7700 90012' }, 'A digit is missing'],
    [{ phone: '0121 496 01234' }, 'a digit too many'],
    [{ notice: 'Ring [us](tel:0121496012)' }, 'A digit is missing'],
    [{ email: 'hello@example' }, 'not an e-mail address'],
    [{ url: 'example.org' }, 'like https://example.org'],
    [{ url: 'https://example.org/site' }, 'nothing after the name'],
    [{ donate_link: 'javascript:alert(1)' }, 'not a secure link'],
    [{ stripe_publishable_key: 'buy_btn_1' }, 'must start pk_'],
    [{ stripe_buy_button_id: 'buy_btn_1' }, 'also needs "stripe_publishable_key"'],
  ])('%j is refused in site.md', async (fields, words) => {
    expect(await problemsWith({ 'site.md': site(fields) })).toEqual([
      expect.stringContaining(words),
    ]);
  });
});
