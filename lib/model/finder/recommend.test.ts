import { readContent } from '@/lib/content/load';
import { certification, contentWith, course } from '@/lib/content/test-support/folder';
import { answersTo } from './questions';
import { recommend, startingPoints } from './recommend';
import { finderTable } from './table';

const EVERY_COMBINATION = answersTo('confidence').flatMap((confidence) =>
  answersTo('goal').flatMap((goal) =>
    answersTo('time').map((time) => ({ confidence, goal, time })),
  ),
);

const TOO_HARD = {
  new: ['entry', 'early career', 'intermediate', 'expert'],
  basic: ['early career', 'intermediate', 'expert'],
  confident: ['intermediate', 'expert'],
  professional: [],
};

describe('with the real courses', () => {
  let courses;
  beforeAll(async () => ({ courses } = (await readContent('content')).content));

  test.each(EVERY_COMBINATION)(
    '$confidence, $goal, $time gets one to three that fit',
    (answers) => {
      const found = recommend(courses, answers);
      expect([1, 2, 3]).toContain(found.length);
      for (const { course, caveat } of found) {
        expect(TOO_HARD[answers.confidence]).not.toContain(course.level);
        expect(course.version?.state).not.toBe('discontinued');
        expect(course.good_for).not.toBe('');
        if (caveat) continue;
        expect(course.goals).toContain(answers.goal);
        if (answers.time === 'weeks') expect(course.duration.text).toMatch(/weeks/);
      }
    },
  );

  test('the table sent to the browser gives the same answers', () => {
    const table = finderTable(courses);
    for (const answers of EVERY_COMBINATION) {
      const looked = table.results[Object.values(answers).join()];
      expect(looked.map(({ course }) => table.courses[course].href)).toEqual(
        recommend(courses, answers).map(({ course }) => course.href),
      );
    }
  });

  test.each(answersTo('confidence'))(
    '%s has starting points that are not too hard',
    (confidence) => {
      const levels = startingPoints(courses, confidence).map(({ level }) => level);
      expect(levels.length).toBeGreaterThan(0);
      expect(levels.filter((level) => TOO_HARD[confidence].includes(level))).toEqual([]);
    },
  );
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
