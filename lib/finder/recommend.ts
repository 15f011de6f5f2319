import type { Course } from '@/lib/content/model';
import { GOALS, type Level } from '@/lib/content/vocabulary';
import type { Answers } from './questions';

const MOST_SHOWN = 3;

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

function canBeTaken(course: Course): boolean {
  if (course.coming_soon) return false;
  return course.kind !== 'certification' || course.version.state !== 'discontinued';
}

function takesMonths(course: Course): boolean {
  return /month|year/i.test(course.duration);
}

function suitable(courses: Course[], confidence: Answers['confidence']): Course[] {
  const levels = SUITABLE_LEVELS[confidence];
  return courses
    .filter((course) => canBeTaken(course) && levels.includes(course.level))
    .sort((a, b) => levels.indexOf(a.level) - levels.indexOf(b.level));
}

/** Lower is better. */
function mismatch(course: Course, { confidence, goal, time }: Answers): number {
  const level = SUITABLE_LEVELS[confidence].indexOf(course.level);
  const purpose = Math.max(course.goals.indexOf(goal), 0) * 1.25;
  // Having too little time rules a course out; having time to spare hardly matters.
  const tooLong = time === 'weeks' && takesMonths(course) ? 100 : 0;
  const tooShort = time === 'months' && !takesMonths(course) ? 1.5 : 0;
  return level + purpose + tooLong + tooShort;
}

/** Up to three courses, best first. If none serves the goal, the nearest at the visitor's level. */
export function recommend(courses: Course[], answers: Answers): Recommendation[] {
  const candidates = suitable(courses, answers.confidence);
  const onSubject = candidates.filter((course) => course.goals.includes(answers.goal));
  return (onSubject.length > 0 ? onSubject : candidates)
    .sort((a, b) => mismatch(a, answers) - mismatch(b, answers))
    .slice(0, MOST_SHOWN)
    .map((course) => {
      if (onSubject.length === 0) return { course, caveat: 'other subject' };
      if (answers.time === 'weeks' && takesMonths(course))
        return { course, caveat: 'takes longer' };
      return { course };
    });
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
    (course) => canBeTaken(course) && course.level === STARTING_LEVEL[confidence],
  );
  return GOALS.flatMap((goal) => level.find((course) => course.goals[0] === goal) ?? []);
}
