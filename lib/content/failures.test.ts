// No known text makes the loader fail, so these tests put a fault into one of its steps.
import { describeError } from './failures';
import { NEWS } from './kinds/news';
import { PAGE } from './kinds/pages';
import { SHORT_COURSE } from './kinds/short-courses';
import { examineContent } from './load';
import { formatProblem, LIMITS } from './problems';
import { course, folderWith, markdown, page, write } from './test-support/folder';

const FILES = {
  'training/bad.md': course({ title: 'Bad Course' }),
  'training/good.md': course({ title: 'Good', before: 'Bad' }),
  'classes/a.md': markdown({ course: 'Bad', starts: '1 June 2090' }),
  'pages/good.md': page('See [the course](/training/bad#overview).', { title: 'Fine' }),
};

afterEach(() => jest.restoreAllMocks());

/** Runs `fault` before a step, whenever `isBad` accepts the step's arguments. */
function sabotage(owner, step, isBad, fault: () => void = crash) {
  const real = owner[step];
  jest.spyOn(owner, step).mockImplementation((...args) => {
    if (isBad(...args)) fault();
    return real(...args);
  });
}

function crash() {
  throw new TypeError('Cannot read "Amina’s address"\n    at her home');
}

const hasText = (_base, fields, body) => fields.title === 'Bad Course' && body.file.readable;

test.each([
  ['reading a field', SHORT_COURSE.fields.title, 'read', ({ text }) => text === 'Bad Course'],
  ['building its text', SHORT_COURSE, 'build', hasText],
  ['building its fields', SHORT_COURSE, 'build', (_base, { title }) => title === 'Bad Course'],
  ['comparing it with others', SHORT_COURSE, 'otherNames', ({ title }) => title === 'Bad Course'],
])('a throw in %s is a problem with that file alone', async (_step, owner, step, isBad) => {
  sabotage(owner, step, isBad);
  const { content, problems } = await examineContent(folderWith(FILES));
  expect(problems.map(formatProblem)).toEqual([
    expect.stringMatching(/training\/bad\.md:1: Something in .* The cause: TypeError at crash /),
  ]);
  expect(JSON.stringify(problems)).not.toMatch(/Amina|her home/);
  expect(content.pages.find(({ title }) => title === 'Fine').intro).toContain('the course');
});

test('each of several files that fail is named, and keeps its title', async () => {
  sabotage(PAGE, 'build', ({ name, readable }) => name === 'home' && readable);
  sabotage(NEWS, 'build', ({ readable }) => readable);
  const files = { 'news/a.md': page('Words.', { title: 'Prizes', date: '1 June 2020' }) };
  const { content, problems } = await examineContent(folderWith(files));
  expect(problems.map(({ file }) => file.split('/').at(-1))).toEqual(['a.md', 'home.md']);
  expect(content.news[0].title).toBe('Prizes');
});

test('a file that hangs is given up on, and is not tried again until it changes', async () => {
  const folder = folderWith(FILES);
  await examineContent(folder);
  write(folder, { 'training/bad.md': course({ title: 'Bad Course', fee: '£1' }) });
  const limit = jest.replaceProperty(LIMITS, 'millisecondsPerFile', 2000);
  const hang = jest.fn(() => /^(a+)+$/.test(`${'a'.repeat(99)}b`));
  sabotage(SHORT_COURSE, 'build', (...args) => hasText(...args) && args[1].fee, hang);
  for (let tries = 0; tries < 2; tries++) {
    expect((await examineContent(folder)).problems).toEqual([
      expect.objectContaining({
        file: expect.stringMatching(/bad\.md$/),
        cause: expect.stringContaining('TIMEOUT'),
      }),
    ]);
  }
  expect(hang).toHaveBeenCalledTimes(1);

  limit.restore();
  write(folder, FILES);
  expect((await examineContent(folder)).problems).toEqual([]);
});

test('a fault that no one file causes is still thrown', async () => {
  sabotage(PAGE, 'build', () => true);
  await expect(examineContent(folderWith())).rejects.toThrow('TypeError at crash');
});

test('anything that is thrown can be described', () => {
  expect([undefined, 'Amina', { code: 'EIO' }].map(describeError)).toEqual([
    'Error',
    'Error',
    'EIO',
  ]);
});
