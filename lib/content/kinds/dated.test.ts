/** Classes, news, events, notices and closures, on each side of midnight in Birmingham. */
import { nextStart } from '@/lib/model/fees';
import { footerColumns, listPlaces } from '@/lib/model/places';
import { readContent } from '../load';
import { readClosure } from '../read/dates';
import {
  contentWith,
  course,
  DRAWING,
  folderWith,
  markdown,
  only,
  page,
  problemsWith,
  site,
} from '../test-support/folder';
import { wordForTextEditor } from '../wording';

afterEach(() => jest.useRealTimers());

function at(moment) {
  jest.useFakeTimers({
    now: new Date(moment),
    doNotFake: ['nextTick', 'setImmediate', 'setTimeout', 'queueMicrotask'],
  });
}

const aClass = (fields = {}, note = '') =>
  markdown({ course: 'Email', starts: '1 June 2099', ...fields }, note);
const post = (title, fields) => page('Words.', { title, ...fields });
const EMAIL = { 'training/email.md': course() };
const footerTitles = (content) =>
  footerColumns(content).flatMap(([, pages]) => pages.map(({ title }) => title));

describe.each([
  ['summer', '1 July 2030', '2 July 2030', '2030-07-01T22:59:59Z', '2030-07-01T23:00:00Z'],
  ['winter', '1 January 2030', '2 January 2030', '2030-01-01T23:59:59Z', '2030-01-02T00:00:00Z'],
  [
    'the night that the clocks go back',
    '26 October 2030',
    '27 October 2030',
    '2030-10-26T22:59:59Z',
    '2030-10-26T23:00:00Z',
  ],
  [
    'the day that they go forward',
    '31 March 2030',
    '1 April 2030',
    '2030-03-31T22:59:59Z',
    '2030-03-31T23:00:00Z',
  ],
])('in %s', (_season, day, next, lastSecond, midnight) => {
  const FORMAL = 'We contact you within 48 hours. Report it within 48 hours.';
  const files = {
    'site.md': site({
      notice: 'Closed today',
      notice_until: day,
      closed: `1 December 2029 to ${day}`,
    }),
    ...EMAIL,
    'training/other.md': course({ title: 'Other', next_start: day }),
    'classes/now.md': aClass({ starts: day }),
    'classes/later.md': aClass({ apply_by: day }),
    'events/open.md': post('Open Day', { date: day }),
    'news/soon.md': post('Soon', { date: next }),
    'pages/replies.md': page('We reply within 48 hours.', { title: 'Replies' }),
    'pages/terms.md': page(FORMAL, { title: 'Terms', legal: 'yes' }),
    'policies/handbook.md': page(FORMAL, { title: 'Handbook' }),
  };

  async function state(moment) {
    at(moment);
    const content = await contentWith(files);
    const intro = (name) => content.pages.find(({ title }) => title === name).intro;
    return {
      classes: content.classes.map(({ name, state }) => `${name} ${state}`),
      offered: content.forms.classes?.map(({ name }) => name),
      starts: content.courses.map((each) => nextStart(each).text),
      event: content.events.map(({ passed }) => passed),
      news: content.news.length,
      notice: content.site.notice,
      promise: intro('Replies'),
      formal: [...new Set([intro('Terms'), content.policies[0].body])],
    };
  }

  test('everything holds until the last second of its day', async () => {
    expect(await state(lastSecond)).toEqual({
      classes: ['now open', 'later open'],
      offered: ['now', 'later'],
      starts: [day, day],
      event: [false],
      news: 0,
      notice: 'Closed today',
      promise: `<p>We reply after our office reopens on ${next}.</p>`,
      formal: [
        `<p>We contact you after our office reopens on ${next}. Report it within 48 hours.</p>`,
      ],
    });
  });

  test('and changes at midnight', async () => {
    expect(await state(midnight)).toEqual({
      classes: ['later closed'],
      offered: undefined,
      starts: ['1 June 2099 (applications closed)', 'Ask us'],
      event: [true],
      news: 1,
      notice: undefined,
      promise: '<p>We reply within 48 hours.</p>',
      formal: [`<p>${FORMAL}</p>`],
    });
  });
});

describe('classes', () => {
  test('the next start is the first class with places, ahead of the course’s own date', async () => {
    const { courses, forms } = await contentWith({
      'training/email.md': course({ next_start: '1 May 2099', form_value: 'Mail' }),
      'classes/b.md': aClass({ full: 'yes' }),
      'classes/a.md': aClass({ starts: '1 July 2099', times: 'Evenings' }),
    });
    expect(nextStart(courses[0]).text).toBe('1 July 2099');
    expect(forms.classes).toEqual([
      { name: 'b', course: 'Mail', label: 'Monday 1 June 2099', until: '2099-06-01', full: true },
      {
        name: 'a',
        course: 'Mail',
        label: '1 July 2099: Evenings',
        until: '2099-07-01',
        full: false,
      },
    ]);
  });

  test.each([
    [{ course: 'Emial' }, 2, 'Did you mean "Email"?'],
    [{ starts: 'Soon' }, 3, 'not a date'],
    [{ starts: null }, 1, '"starts" is missing'],
    [{ ends: '1 May 2099' }, 4, 'too early'],
    [{ apply_by: '2 June 2099' }, 4, 'too late'],
    [{ places: '1.5' }, 4, 'whole number'],
  ])('%j stops the check', async (fields, line, words) => {
    expect(await problemsWith({ ...EMAIL, 'classes/a.md': aClass(fields) })).toEqual(
      only(`classes/a.md:${line}`, words),
    );
  });

  test.each([{ coming_soon: 'yes' }, { draft: 'yes' }])(
    'are left out while their course has %j',
    async (fields) => {
      const { classes } = await contentWith({
        'training/email.md': course(fields),
        'classes/a.md': aClass(),
      });
      expect(classes).toEqual([]);
    },
  );
});

describe('costs', () => {
  const courseWith = async (fields) => contentWith({ 'training/email.md': course(fields) });

  test.each([
    ['£450, or free on Universal Credit', '£450, or free on Universal Credit', 450],
    ['1250 (books included)', '£1,250 (books included)', 1250],
    ['£1,250.00 or less on a low income', '£1,250 or less on a low income', 1250],
  ])('fee: %s', async (fee, text, pounds) => {
    expect((await courseWith({ fee })).courses[0].fee).toEqual({ text, pounds });
  });

  test.each([
    [{ fee: 'Free, or £450 if you work' }, 10, 'free_for'],
    [{ fee: '£20', deposit: '£50' }, 11, 'more than the fee'],
    [{ fee_note: 'Cheap 🎉' }, 10, 'has no "🎉"'],
  ])('%j stops the check', async (fields, line, words) => {
    expect(await problemsWith({ 'training/email.md': course(fields) })).toEqual(
      only(`training/email.md:${line}`, words),
    );
  });

  test.each([
    [{ fee: 'Free', deposit: '£50' }, undefined, true],
    [{ fee: '£450', deposit: 'None' }, 0, true],
    [{ fee: '£450', deposit: '£50' }, 50, undefined],
    [{}, undefined, undefined],
  ])('with %j the deposit is %s', async (fields, pounds, noDeposit) => {
    const { courses, forms } = await courseWith(fields);
    expect(courses[0].deposit?.pounds).toBe(pounds);
    expect(forms.options.coursename.options.find(({ value }) => value === 'Email').noDeposit).toBe(
      noDeposit,
    );
    expect(forms.thanks.application.stepsWithoutDeposit.join()).toMatch(
      /^(?!.*deposit).*48 hours/i,
    );
  });
});

describe('closures', () => {
  test.each([
    ['24 December 2026 to 3 January 2027', '2026-12-24', '2027-01-03'],
    ['24 December to 3 January 2027', '2026-12-24', '2027-01-03'],
    ['24 to 28 December 2026', '2026-12-24', '2026-12-28'],
    ['24-28 Dec 2026', '2026-12-24', '2026-12-28'],
    ['24/12/2026 – 03/01/2027', '2026-12-24', '2027-01-03'],
    ['2027-05-03', '2027-05-03', '2027-05-03'],
  ])('%s', (typed, from, to) => expect(readClosure(typed)).toEqual([from, to]));

  test.each([
    ['24 December 2026 to 3 January 2026', 'ends before it starts'],
    ['Christmas', 'not a date'],
  ])('%s stops the check', async (closed, words) => {
    expect(await problemsWith({ 'site.md': site({ closed }) })).toEqual(only('site.md:9', words));
  });

  test('two that touch are one', async () => {
    at('2030-01-01T12:00Z');
    const closed = '3 January 2030 to 6 January 2030, 1 January 2030 to 2 January 2030';
    expect((await contentWith({ 'site.md': site({ closed }) })).site.reopens.text).toBe(
      '7 January 2030',
    );
  });
});

describe('news, events and stories', () => {
  test('their pages are out of sight until there is something to list', async () => {
    const indexed = (content) =>
      listPlaces(content)
        .filter(({ indexable }) => indexable)
        .map(({ entry }) => entry.title);
    const empty = await contentWith({ 'events/old.md': post('Old', { date: '1 June 2020' }) });
    const filled = await contentWith({
      ...EMAIL,
      'classes/a.md': aClass(),
      'news/a.md': post('A', { date: '1 June 2020' }),
    });
    for (const titlesIn of [footerTitles, indexed]) {
      for (const title of ['Class Dates', 'News And Events']) {
        expect(titlesIn(empty)).not.toContain(title);
        expect(titlesIn(filled)).toContain(title);
      }
    }
  });

  test('a repeated title is told apart by its date', async () => {
    const { events } = await contentWith({
      'events/a.md': post('Drop-in', { date: '1 July 2099' }),
      'events/b.md': post('Drop-in', { date: '1 June 2099' }),
    });
    expect(events.map(({ href }) => decodeURI(href))).toEqual([
      '/News And Events/Drop-in/',
      '/News And Events/Drop-in 1 July 2099/',
    ]);
  });

  test('older news goes on further pages, newest first', async () => {
    const days = Array.from({ length: 25 }, (_, at) => [
      `news/${at}.md`,
      post(`Item ${at}`, { date: `${at + 1} June 2020` }),
    ]);
    const content = await contentWith(Object.fromEntries(days));
    expect(content.news[0].title).toBe('Item 24');
    const older = listPlaces(content).filter(({ kind }) => kind === 'older news');
    expect(older.map(({ href }) => decodeURI(href))).toEqual([
      '/News And Events/Page 2/',
      '/News And Events/Page 3/',
    ]);
  });

  test.each([null, '1 June 2099'])(
    'with consent_given: %s, nothing of a story is published',
    async (consent_given) => {
      const story = post('Amina', {
        consent_given,
        picture: 'amina.svg',
        picture_description: 'Amina',
      });
      const content = await contentWith({ 'stories/amina.md': story, 'amina.svg': DRAWING });
      expect(JSON.stringify(content)).not.toMatch(/amina/i);
    },
  );

  test('a link to a PDF publishes it, and gives its size', async () => {
    const { pages, uploads } = await contentWith({
      'pages/news.md': page('[Our report](Report 2025.pdf)'),
      'reports/Report 2025.pdf': '%PDF-1.7',
      'private.pdf': '%PDF-1.7',
    });
    expect(Object.keys(uploads)).toEqual(['file-reports-report-2025.pdf']);
    expect(pages.find(({ title }) => title === 'News').intro).toBe(
      '<p><a href="/documents/file-reports-report-2025.pdf">Our report (PDF, 1 KB)</a></p>',
    );
  });
});

describe('an editor’s own page takes the place of a default', () => {
  test.each([
    ['questions', { title: 'Questions' }, '/Questions/'],
    ['faq', { title: 'questions' }, '/Questions/'],
    ['questions', { title: 'FAQs' }, '/FAQs/'],
    ['faq', { title: 'FAQs', previous_titles: 'Questions' }, '/FAQs/'],
  ])('%s.md with %j', async (name, fields, href) => {
    const { fixed, spellings } = await contentWith({ [`pages/${name}.md`]: page('Mine.', fields) });
    expect(fixed.questions).toMatchObject({ intro: '<p>Mine.</p>', href, listed: true });
    expect(spellings['/questions']).toBe(href);
  });

  test('and keeps its place in the footer with nothing to list', async () => {
    const content = await contentWith({
      'pages/whats-on.md': page('Mine.', { title: 'News & Events' }),
    });
    expect(footerTitles(content)).toContain('News & Events');
  });

  test('or hides it, as a draft', async () => {
    const content = await contentWith({
      'pages/questions.md': page('Mine.', { title: 'Questions', draft: 'yes' }),
    });
    expect(footerTitles(content)).not.toContain('Questions');
  });
});

test.each([
  [null, 'The charity'],
  ['learn', 'Learn'],
  ['None', undefined],
])('footer: %s', async (footer, column) => {
  const columns = footerColumns(await contentWith({ 'pages/news.md': page('Words.', { footer }) }));
  expect(columns.find(([, pages]) => pages.some(({ title }) => title === 'News'))?.[0]).toBe(
    column,
  );
});

test('the check warns of a course that no answers in the finder reach', async () => {
  const files = ['A', 'B', 'C', 'D'].map((title) => [`training/${title}.md`, course({ title })]);
  const { notes } = await readContent(folderWith(Object.fromEntries(files)));
  expect(notes.map(wordForTextEditor)).toEqual([expect.stringContaining('finder lead to D')]);
});
