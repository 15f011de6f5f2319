import { GOALS, type Course, type Level } from '../courses';
import type { Answers } from './questions';

const MOST_SHOWN = 3;
const A_FEW_WEEKS = 8;

/** The levels that suit each answer, best first. Nothing outside its list is ever suggested. */
const SUITABLE_LEVELS: Record<Answers['confidence'], Level[]> = {
  new: ['first steps'],
  basic: ['first steps', 'entry'],
  confident: ['entry', 'early career', 'first steps'],
  professional: ['intermediate', 'early career', 'expert', 'entry', 'first steps'],
};

export interface Recommendation {
  course: Course;
  /** Where it does not match an answer, so that the page can say so. */
  caveat?: 'takes longer' | 'other subject';
}

function takesMonths({ duration }: Course): boolean {
  return (duration.weeks ?? 0) > A_FEW_WEEKS;
}

/** Having too little time all but rules a course out; having time to spare hardly matters. */
const TIME_COST: Record<Answers['time'], { short: number; long: number }> = {
  weeks: { short: 0, long: 100 },
  months: { short: 2, long: 0 },
  any: { short: 0.5, long: 0 },
};

/** Lower is better. */
function mismatch(course: Course, { confidence, goal, time }: Answers): number {
  const level = SUITABLE_LEVELS[confidence].indexOf(course.level) * 1.5;
  const purpose = Math.max(course.goals.indexOf(goal), 0) * 1.25;
  return level + purpose + TIME_COST[time][takesMonths(course) ? 'long' : 'short'];
}

/** Up to three courses, best first. */
export function recommend(courses: Course[], answers: Answers): Recommendation[] {
  const ranked = courses
    .filter(
      (course) =>
        course.availability === 'open' &&
        SUITABLE_LEVELS[answers.confidence].includes(course.level),
    )
    .sort((a, b) => mismatch(a, answers) - mismatch(b, answers));
  const tooLong = (course: Course): boolean => answers.time === 'weeks' && takesMonths(course);
  const found = ranked
    .filter((course) => course.goals.includes(answers.goal))
    .map((course): Recommendation =>
      tooLong(course) ? { course, caveat: 'takes longer' } : { course },
    );

  // If nothing fits both the goal and the time, add something that they could start with.
  const standIn = found.every(({ caveat }) => caveat) && ranked.find((course) => !tooLong(course));
  if (standIn) found.push({ course: standIn, caveat: 'other subject' });
  return found.slice(0, MOST_SHOWN);
}

const STARTING_LEVEL: Record<Answers['confidence'], Level> = {
  new: 'first steps',
  basic: 'entry',
  confident: 'early career',
  professional: 'intermediate',
};

/** For a visitor who answers only the first question: one course at their level for each goal. */
export function startingPoints(courses: Course[], confidence: Answers['confidence']): Course[] {
  const level = courses.filter(
    (course) => course.availability === 'open' && course.level === STARTING_LEVEL[confidence],
  );
  return GOALS.flatMap((goal) => level.find((course) => course.goals[0] === goal) ?? []);
}
