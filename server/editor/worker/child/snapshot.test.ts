import { formatProblem } from '@/lib/content/problems';
import {
  certification,
  course,
  DRAWING,
  folderWith,
  language,
  markdown,
  page,
  site,
} from '@/lib/content/test-support/folder';
import { wordForTextEditor } from '@/lib/content/wording';
import { check } from './checks';
import { overview } from './overview';
import { ContentSnapshot } from './snapshot';

/** One of each kind of mistake that refers to a field or to another file. */
const MISTAKES = {
  'site.md': site({ stripe_buy_button_id: 'buy_btn_1' }),
  'training/empty.md': course({ title: 'Empty', good_for: '', duration: null }),
  'training/fee.md': course({ title: 'Fee', fee: 'Free, for some people' }),
  'training/deposit.md': course({ title: 'Deposit', fee: '£5', deposit: '£10', before: 'Nowt' }),
  'training/one.md': course({ title: 'Twin', form_value: 'Same' }),
  'training/two.md': course({ title: 'Twin', form_value: 'Same' }),
  'certifications/a.md': certification({ after: 'B+', replaced_by: 'Fee' }),
  'certifications/b.md': certification({ title: 'B+', after: 'A+' }),
  'classes/a.md': markdown({ course: 'Fee', starts: '2/1/2090', apply_by: '3/1/2090' }),
  'pages/about-us.md': page('Words.', { title: 'Who we are' }),
  'pages/photo.md': page('Words.', { title: 'Photo', picture: 'a.svg' }),
  'pages/far.md': page('![A view](https://example.org/a.png)', { title: 'Far' }),
  'pictures/a.svg': DRAWING,
  'policies/blank.md': page('', { title: 'Blank', adopted: '2/1/2020', review_date: '1/1/2020' }),
  'languages/unknown.md': language({ title: 'Elvish' }),
};

/** These give notes and things to do, and no problems. */
const LEFT_TO_DO = {
  'pages/hidden.md': page('Words.', { title: 'Hidden', draft: 'yes' }),
  'pages/links.md': page('See [this](/hidden).', { title: 'Links' }),
  'training/new.md': course({ title: 'New', previous_titles: 'Old Name', good_for: 'Old Name.' }),
  'policies/fire.md': page('Words.', { title: 'Fire' }),
  'languages/pl.md': language(),
};

const FILE_SYNTAX = /\.md\b|---|content\/|^[a-z_]+: |"[a-z_]+(:|: .*)?"|\b[a-z]+_[a-z]+\b/;

const contentDir = process.env.CONTENT_DIR;
let snapshot: ContentSnapshot;

beforeAll(async () => {
  process.env.CONTENT_DIR = folderWith({ ...MISTAKES, ...LEFT_TO_DO });
  snapshot = await ContentSnapshot.of({});
});

afterAll(() => {
  if (contentDir === undefined) delete process.env.CONTENT_DIR;
  else process.env.CONTENT_DIR = contentDir;
});

test('no problem, note or thing to do has file syntax in the form', async () => {
  const { checklists } = await overview({});
  const notes = snapshot.examined.notes.map((note) => snapshot.mark(note));
  const toDo = checklists.flatMap(({ items }) => items);
  for (const marks of [snapshot.problems, notes, toDo]) {
    expect(marks.length).toBeGreaterThan(1);
    expect(marks.map(({ message }) => message).filter((text) => FILE_SYNTAX.test(text))).toEqual(
      [],
    );
  }
});

test.each([
  [
    'training/empty.md',
    'good_for',
    '"good_for" is empty. Fill it in: One',
    '"Good for" is empty. Fill it in.',
  ],
  [
    'training/empty.md',
    'duration',
    'Add "duration:" between',
    '"Duration" is missing. Fill it in.',
  ],
  ['training/fee.md', 'fee', 'free after "free_for:".', 'free in "Free for".'],
  ['training/deposit.md', 'deposit', ': deposit: £10 is more', '£10 is more'],
  ['training/two.md', 'title', 'training/one.md:2.', 'the same address as the course "Twin".'],
  ['training/two.md', 'form_value', 'training/one.md.', 'in the records of the course "Twin".'],
  ['certifications/a.md', 'replaced_by', 'add "discontinued: yes"', 'tick "Discontinued"'],
  ['pages/about-us.md', 'title', 'add "heading: Who we are"', 'put "Who we are" in "Heading"'],
  ['policies/blank.md', undefined, 'add "draft: yes"', 'Write some, or tick "Hidden as a draft".'],
])('a problem in %s with %s is worded for each reader', (path, field, inFile, inForm) => {
  const found = snapshot.examined.problems.filter(
    (problem) => problem.file.endsWith(path) && problem.field === field,
  );
  expect(found.map(formatProblem)).toContainEqual(expect.stringContaining(inFile));
  const marks = found.map((problem) => snapshot.mark(problem));
  expect(marks.map(({ message }) => message)).toContainEqual(expect.stringContaining(inForm));
  expect(marks[0].field?.[0]).toBe(field);
});

test('what someone typed is quoted as it is, even if it looks like a field', () => {
  const problem = { file: snapshot.file('training/fee.md').shownPath, line: 1 };
  const message = '"free_for" is not a date.';
  expect(snapshot.mark({ ...problem, message })).toMatchObject({ message, field: undefined });
  expect(wordForTextEditor({ message })).toBe(message);
});

test('a search shows the value of a field, and links to that field', async () => {
  const { fileGroups } = await overview({}, 'some people');
  expect(fileGroups.flatMap(({ files }) => files.map(({ found }) => found))).toContainEqual(
    expect.objectContaining({ field: ['fee', 'Fee'], message: 'Free, for some people' }),
  );
});

test.each([
  [{ starts: '1 June 2020', ends: '1 June 2090' }, 'starts'],
  [{ starts: '1 June 2090', apply_by: '1 May 2020' }, 'apply_by'],
  [{ starts: '1 June 2090', apply_by: '1 May 2090' }, undefined],
])('a class with %j has a caution on %s', async (dates, field) => {
  const path = 'classes/june.md';
  process.env.CONTENT_DIR = folderWith({
    'training/email.md': course(),
    [path]: markdown({ course: 'Email', ...dates }),
  });
  const { notes } = await check({ path, own: {}, others: {} });
  const cautions = notes.filter(({ message }) => message.includes('has passed'));
  expect(cautions.map((mark) => mark.field[0])).toEqual(field ? [field] : []);
});
