import { readContent } from '@/lib/content/load';
import {
  certification,
  contentWith,
  course,
  markdown,
  page,
  qualification,
} from '@/lib/content/test-support/folder';
import { DICTIONARY_FILE_NAMES, dictionaryFile } from './dictionary-files';
import { indexEntries } from './entries';
import { searchRecords } from './records';
import { createSearch } from './search';
import { SEARCHES } from './test-support/searches';

const ENGLISH = DICTIONARY_FILE_NAMES.flatMap((name) => dictionaryFile(name).words);

const entriesOf = (content) => JSON.parse(JSON.stringify(indexEntries(searchRecords(content))));

// Editors add and remove pages, so a search counts only while its page is on the site.
describe('with the real content', () => {
  let entries, search, names;
  beforeAll(async () => {
    const { content } = await readContent('content');
    const { pages, courses, policies, projects } = content;
    const files = [...pages, ...courses, ...policies, ...projects];
    const nameOf = ({ href }) =>
      files.find((file) => file.href === href)?.file_name ?? href.split('#')[1];
    entries = entriesOf(content);
    const searchEntries = createSearch(entries);
    search = (query) => searchEntries(query, ENGLISH);
    names = (query?) => (query ? search(query).found : entries).map(nameOf);
  });

  test('95% of learners’ searches have their page in the first three', () => {
    const cases = Object.entries(SEARCHES)
      .map(([wanted, queries]) => ({ wanted: wanted.split('|'), queries }))
      .filter(({ wanted }) => wanted.some((name) => names().includes(name)))
      .flatMap(({ wanted, queries }) => queries.map((query) => ({ wanted, query })));
    const missed = cases.filter(
      ({ wanted, query }) =>
        !names(query)
          .slice(0, 3)
          .some((name) => wanted.includes(name)),
    );
    expect(cases.length).toBeGreaterThanOrEqual(100);
    expect(missed.length > cases.length * 0.05 ? missed : []).toEqual([]);
  });

  test('every page is found by its own title', () => {
    expect(entries.filter((entry) => !search(entry.title).found.includes(entry))).toEqual([]);
  });

  test.each([
    ['a plus', 'a-plus'],
    ['comptia a plus', 'a-plus'],
    ['A +', 'a-plus'],
    ['data plus', 'data-plus'],
    ['how much does it cost', 'course-list-and-fees'],
    ['opening hours', 'contact-us'],
    ['free laptop', 'devicesdotnow-and-connectivity-grants'],
    ['free tablet', 'devicesdotnow-and-connectivity-grants'],
    ['free computer', 'devicesdotnow-and-connectivity-grants'],
    ['volunteer', 'get-involved'],
    ['somali', 'call-me-back'],
    ['polish', 'call-me-back'],
    ['polski', 'call-me-back'],
    ['ESOL', 'call-me-back'],
    ['lost my reference', 'contact-us'],
    ['learn', 'find-a-course'],
    ['bus', 'about-us'],
    ['near the bullring', 'about-us'],
    ['autistic', 'accessibility-statement'],
    ['course for my grandmother', 'digital-skills-for-work-and-life'],
  ])('"%s" puts %s first', (query, wanted) => {
    if (names().includes(wanted)) expect(names(query)[0]).toBe(wanted);
  });

  test.each([
    ['exel', 'excel'],
    ['emial', 'email'],
    ['emale', 'email'],
    ['begginer', 'beginner'],
    ['compter', 'computer'],
    ['intenet', 'internet'],
  ])('"%s" is read as "%s", and says so', (typed, meant) => {
    const { found } = search(meant);
    expect(found).not.toEqual([]);
    expect(search(typed)).toEqual({ found, corrections: [[typed, meant]], unknown: [] });
  });

  test.each(['welding', 'forklift', 'plumbing', 'xylophone', 'cooking', 'driving'])(
    '"%s" finds nothing while no page mentions it',
    (word) => {
      if (new RegExp(`\\b${word}`, 'i').test(JSON.stringify(entries))) return;
      for (const query of [
        word,
        `${word} course`,
        `${word} lessons`,
        `how much is ${word} training`,
      ]) {
        expect(names(query)).toEqual([]);
      }
    },
  );
});

describe('with a few made-up pages', () => {
  let search;
  const titles = (query) => search(query).found.map(({ title }) => title);
  beforeAll(async () => {
    const content = await contentWith({
      'pages/news.md': page('Our café has a photocopier.', {
        title: 'Open Day',
        previous_titles: 'Summer Fair',
        search_words:
          'Wi-Fi, help desk, who we are, booking, cooling, shared drive, print, viruses',
      }),
      'training/sheets.md': course({ title: 'Spreadsheets', search_words: 'Excel' }),
      'training/soon.md': course({ title: 'Juggling', coming_soon: 'yes' }),
      'certifications/net.md': certification({ title: 'Network+', exam_code: 'N10-009' }),
      'certifications/gone.md': certification({ title: 'Fax+', discontinued: 'yes' }),
      'certifications/itq.md': qualification(),
      'itq-units/editing.md': markdown({ title: 'Editing', group: 'Office' }, 'Cut & paste <3'),
    });
    const searchEntries = createSearch(entriesOf(content));
    search = (query) => searchEntries(query, ENGLISH);
  });

  test.each([
    ['summer fair', 'Open Day'],
    ['cafe', 'Open Day'],
    ['wifi', 'Open Day'],
    ['wi fi', 'Open Day'],
    ['helpdesk', 'Open Day'],
    ['Who we are?', 'Open Day'],
    ['fotocopier', 'Open Day'],
    ['bukking', 'Open Day'],
    ['printing', 'Open Day'],
    ['virus', 'Open Day'],
    ['sharing drives', 'Open Day'],
    ['tigrinya', 'Call Me Back'],
    ['do you speak Somali?', 'Call Me Back'],
    ['spread sheet', 'Spreadsheets'],
    ['spreadsh', 'Spreadsheets'],
    ['networks', 'Network+'],
    ['networkplus', 'Network+'],
    ['netwrok plus', 'Network+'],
    ['n10009', 'Network+'],
  ])('"%s" finds %s', (query, title) => expect(titles(query)).toEqual([title]));

  test.each(['cooking', 'juggling', 'the', '???', 'constructor', '__proto__', 'دورة', 'N10-008x'])(
    '"%s" finds nothing',
    (query) => expect(titles(query)).toEqual([]),
  );

  test.each(['cooking', 'photo', 'pint'])('the ordinary word "%s" is not corrected', (word) => {
    expect(search(word)).toEqual({ found: [], corrections: [], unknown: [word] });
  });

  test.each(['driving', 'driving lessons', 'driving test'])('"%s" is not about drives', (query) => {
    expect(titles(query)).not.toContain('Open Day');
  });

  test('a word that is left out is named', () => {
    expect(search('I want to learn Excel pivots')).toMatchObject({
      found: [{ title: 'Spreadsheets' }],
      unknown: ['pivots'],
    });
  });

  test('a unit’s result has its own words, not their HTML', () => {
    expect(search('paste').found).toMatchObject([{ summary: 'Cut & paste <3' }]);
  });

  test('a course that has ended says so', () => {
    expect(search('fax').found).toMatchObject([{ kind: 'No longer offered' }]);
  });
});

describe('with other ways to say the same thing', () => {
  const entry = (title, keywords, body = '') => ({
    href: '/',
    title,
    kind: '',
    summary: '',
    keywords,
    body,
  });
  const searchEntries = createSearch([
    entry('Access', ['autism', 'dyslexia', 'epilepsy', "can't see"]),
    entry('Careers', ['job', 'lessons']),
    entry('Devices', ['no computer', 'children']),
    entry('Basics', ['computer', 'drive', 'home', 'top']),
    entry('Fees', ['how much', 'pay']),
    entry('Directions', ['where are you', 'find the door']),
    entry('Safety', ['safe'], 'feel'),
    entry('Music', [], 'piano'),
  ]);
  const search = (query) => searchEntries(query, ENGLISH);
  const titles = (query) => search(query).found.map(({ title }) => title);

  test.each([
    ['autistic', 'autism'],
    ['dyslexic', 'dyslexia'],
    ['epileptic', 'epilepsy'],
  ])('"%s" is another form of "%s", and the answer says so', (typed, used) => {
    expect(search(typed)).toMatchObject({
      found: search(used).found,
      corrections: [[typed, used]],
    });
  });

  test.each(['driver', 'homeless', 'topic'])('"%s" is not a form of a shorter word', (word) => {
    expect(search(word)).toEqual({ found: [], corrections: [], unknown: [word] });
  });

  test.each([
    ['kids', 'Devices'],
    ['paid', 'Fees'],
    ['wer r u', 'Directions'],
    ['wher are you', 'Directions'],
    ['how mutch', 'Fees'],
    ['I can not see', 'Access'],
    ['I do not own a computer', 'Devices'],
    ["she hasn't got any computer", 'Devices'],
    ['sorry dear, job pls', 'Careers'],
    ['lessons for my auntie', 'Careers'],
  ])('"%s" puts %s first', (query, title) => expect(titles(query)[0]).toBe(title));

  test('a sentence that nothing answers gets the pages about a part of it', () => {
    expect(titles('is my door by the piano')).toEqual(['Directions']);
  });

  test('a sentence about something that is nowhere on the site gets none', () => {
    expect(titles('is my door by the trumpet')).toEqual([]);
  });
});

test('the index does not repeat a title’s or a keyword’s words in the body', () => {
  const record = { href: '/', title: 'Email', kind: '', summary: '', keywords: ['inbox'] };
  expect(indexEntries([{ ...record, body: ['Email inbox folders'] }])[0].body).toBe('folders');
});
