import { readContent } from '@/lib/content/load';
import { certification, contentWith, course } from '@/lib/content/test-support/folder';
import { answersTo, everyCombination, savedAnswersId } from './questions';
import { recommend, startingPoints, unreachedCourses } from './recommend';

const UNSUITABLE = {
  new: ['entry', 'early career', 'intermediate', 'expert'],
  basic: ['early career', 'intermediate', 'expert'],
  confident: ['first steps', 'intermediate', 'expert'],
  professional: ['first steps'],
};

describe('with the real courses', () => {
  let courses;
  beforeAll(async () => ({ courses } = (await readContent('content')).content));

  test.each(everyCombination())(
    '$confidence, $goal, $time gets one to three that fit',
    (answers) => {
      const found = recommend(courses, answers);
      expect([1, 2, 3]).toContain(found.length);
      for (const { course, caveat } of found) {
        expect(UNSUITABLE[answers.confidence]).not.toContain(course.level);
        expect(course.version?.state).not.toBe('discontinued');
        expect(course.good_for).not.toBe('');
        if (caveat) continue;
        expect(course.goals).toContain(answers.goal);
        if (answers.time === 'weeks') expect(course.duration.text).toMatch(/weeks/);
      }
    },
  );

  test.each(answersTo('confidence'))(
    '%s, with a few weeks, gets a step towards IT work',
    (confidence) => {
      const found = recommend(courses, { confidence, goal: 'it career', time: 'weeks' });
      // A newcomer may first be offered another subject, which is marked as such.
      const first = found.find(({ caveat }) => caveat !== 'other subject');
      expect(first.course.goals.slice(0, 2)).toContain('it career');
    },
  );

  test.each(answersTo('confidence'))('%s has starting points that suit', (confidence) => {
    const levels = startingPoints(courses, confidence).map(({ level }) => level);
    expect(levels.length).toBeGreaterThan(0);
    expect(levels.filter((level) => UNSUITABLE[confidence].includes(level))).toEqual([]);
  });
});

describe('with a few made-up courses', () => {
  let found;
  beforeAll(async () => {
    const { courses } = await contentWith({
      'training/short.md': course({ title: 'Short', goals: 'everyday, work' }),
      'training/soon.md': course({ title: 'Soon', coming_soon: 'yes' }),
      'certifications/long.md': certification({ title: 'Long', duration: '3-6 Months' }),
      'certifications/gone.md': certification({ title: 'Gone', discontinued: 'yes' }),
    });
    found = (goal, time) =>
      recommend(courses, { confidence: 'basic', goal, time }).map(({ course, caveat }) => [
        course.title,
        caveat,
      ]);
  });

  test('a course that fits the time comes first, and a longer one says so', () => {
    expect(found('work', 'weeks')).toEqual([
      ['Short', undefined],
      ['Long', 'takes longer'],
    ]);
    expect(found('work', 'months').map(([title]) => title)).toEqual(['Long', 'Short']);
  });

  test('a goal that no course serves gets the nearest, marked as such', () => {
    expect(found('security', 'weeks')).toEqual([['Short', 'other subject']]);
  });
});

test('a short course that only touches on the goal follows a long one that leads to it', async () => {
  const { courses } = await contentWith({
    'training/design.md': course({ title: 'Design', goals: 'work, business, it career' }),
    'certifications/support.md': certification({
      title: 'Support',
      duration: '3-6 Months',
      goals: 'it career',
    }),
  });
  const found = recommend(courses, { confidence: 'basic', goal: 'it career', time: 'weeks' });
  expect(found).toMatchObject([
    { course: { title: 'Support' }, caveat: 'takes longer' },
    { course: { title: 'Design' }, caveat: undefined },
  ]);
});

describe('with a made-up pathway', () => {
  let courses;
  const titles = (confidence, goal, time) =>
    recommend(courses, { confidence, goal, time }).map(({ course }) => course.title);
  beforeAll(async () => {
    const exam = (title, level, goals, more = {}) => [
      `certifications/${title}.md`,
      certification({ title, level, goals, duration: '3-6 Months', ...more }),
    ];
    const short = (title, more) => [`training/${title}.md`, course({ title, ...more })];
    ({ courses } = await contentWith(
      Object.fromEntries([
        exam('Repair', 'entry', 'it career, security', { before: 'Gone' }),
        exam('Networks', 'early career', 'it career, security', { before: 'Repair' }),
        exam('Defence', 'early career', 'security', { before: 'Networks' }),
        exam('Analyst', 'intermediate', 'security', { before: 'Defence' }),
        exam('Tester', 'intermediate', 'security', { before: 'Defence' }),
        exam('Architect', 'expert', 'security', { before: 'Analyst' }),
        exam('Gone', 'entry', 'data', { discontinued: 'yes' }),
        short('Adverts', { goals: 'business', after: 'Posts' }),
        short('Posts', { goals: 'business', after: 'Adverts' }),
        short('Shop', { goals: 'work, business', after: 'Adverts' }),
        short('Spare', { goals: 'work, everyday, business' }),
        exam('Summit', 'expert', 'security', { before: 'Architect' }),
      ]),
    ));
  });

  test('a better match still comes after the courses that it builds on', () => {
    expect(titles('confident', 'security', 'months')).toEqual(['Repair', 'Networks', 'Defence']);
  });

  test('a result names what it builds on, unless that is no longer offered', () => {
    const found = recommend(courses, { confidence: 'confident', goal: 'it career', time: 'any' });
    expect(found.map(({ buildsOn }) => buildsOn.map(({ title }) => title))).toEqual([
      [],
      ['Repair'],
    ]);
  });

  test('"after" orders them too, even when two lead to each other', () => {
    const found = titles('basic', 'business', 'weeks');
    expect([...found].sort()).toEqual(['Adverts', 'Posts', 'Shop']);
    expect(found.indexOf('Shop')).toBeLessThan(found.indexOf('Adverts'));
  });

  test('an expert course is suggested when time is no limit', () => {
    expect(titles('professional', 'security', 'months')).toEqual(['Defence', 'Analyst', 'Tester']);
    expect(titles('professional', 'security', 'any')).toEqual(['Analyst', 'Tester', 'Architect']);
  });

  test('an open course that others always crowd out is reported', () => {
    expect(unreachedCourses(courses).map(({ title }) => title)).toEqual(['Summit']);
  });
});

test.each([
  ['?time=any&goal=it+career&confidence=new', 'answers-new-it-career-any'],
  ['?confidence=basic&goal=constructor&time=any', 'answers-basic'],
  ['?goal=work&time=any', undefined],
  ['', undefined],
])('the saved link "%s" opens %s', (query, id) => expect(savedAnswersId(query)).toBe(id));
