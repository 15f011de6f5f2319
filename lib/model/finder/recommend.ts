import { GOALS, type Course, type Level } from '../courses';
import { everyCombination, type FinderChoices } from './questions';

const MOST_SHOWN = 3;
const A_FEW_WEEKS = 8;

/** The levels that suit each answer, best first. Nothing outside its list is ever suggested. */
const SUITABLE_LEVELS: Record<FinderChoices['confidence'], Level[]> = {
  new: ['first steps'],
  basic: ['first steps', 'entry'],
  confident: ['entry', 'early career'],
  professional: ['intermediate', 'early career', 'expert', 'entry'],
};

export interface Recommendation {
  course: Course;
  /** Where it does not match an answer, so that the page can say so. */
  caveat?: 'takes longer' | 'other subject';
  /** The courses in its `before` that can still be taken. */
  buildsOn: Course[];
}

function isOpen({ availability }: Course): boolean {
  return availability === 'open';
}

function takesMonths({ duration }: Course): boolean {
  return (duration.weeks ?? 0) > A_FEW_WEEKS;
}

/** Having too little time all but rules a course out; having time to spare hardly matters. */
const TIME_COST: Record<FinderChoices['time'], { short: number; long: number }> = {
  weeks: { short: 0, long: 100 },
  months: { short: 2, long: 0 },
  any: { short: 0.5, long: 0 },
};

/** A course only touches on the goals that it lists after this many. */
const MAIN_GOALS = 2;

/** Lower is better. */
function mismatch(course: Course, { confidence, goal, time }: FinderChoices): number {
  // An expert course builds on others, so it comes into reach only when time is no limit.
  const inReach = course.level === 'expert' && time === 'any';
  const level = inReach ? 1 : SUITABLE_LEVELS[confidence].indexOf(course.level) * 1.5;
  const goalPosition = Math.max(course.goals.indexOf(goal), 0);
  const purpose = goalPosition * 1.25;
  // Being short does not lift a course that only touches on the goal above one that leads to it.
  const isSideline = time === 'weeks' && goalPosition >= MAIN_GOALS;
  const length = takesMonths(course) || isSideline ? 'long' : 'short';
  return level + purpose + TIME_COST[time][length];
}

/** Whether `later` is named in the `after` of `first`, or builds on it through `before`. */
function leadsTo(first: Course, later: Course, courses: Course[]): boolean {
  const needed = new Set([later.href]);
  for (const href of needed) {
    courses.find((course) => course.href === href)?.before.forEach((link) => needed.add(link.href));
  }
  return needed.has(first.href) || first.after.some(({ href }) => href === later.href);
}

/** Moves a course ahead of any that it leads to. Two that lead to each other keep their order. */
function inOrderToTake(chosen: Course[], courses: Course[]): Course[] {
  const mustWait = (course: Course): boolean =>
    chosen.some((other) => leadsTo(other, course, courses) && !leadsTo(course, other, courses));
  const first = chosen.find((course) => !mustWait(course)) ?? chosen[0];
  const rest = chosen.filter((course) => course !== first);
  return first ? [first, ...inOrderToTake(rest, courses)] : [];
}

/** The three courses that fit best, or fewer, in the order to take them. */
export function recommend(courses: Course[], answers: FinderChoices): Recommendation[] {
  const open = courses.filter(isOpen);
  const ranked = open
    .filter(({ level }) => SUITABLE_LEVELS[answers.confidence].includes(level))
    .sort((a, b) => mismatch(a, answers) - mismatch(b, answers));
  const tooLong = (course: Course): boolean => answers.time === 'weeks' && takesMonths(course);
  const chosen = ranked.filter(({ goals }) => goals.includes(answers.goal));

  // If nothing fits both the goal and the time, add something that they could start with.
  const standIn = chosen.every(tooLong) && ranked.find((course) => !tooLong(course));
  if (standIn) chosen.push(standIn);

  return inOrderToTake(chosen.slice(0, MOST_SHOWN), courses).map((course) => ({
    course,
    caveat: course === standIn ? 'other subject' : tooLong(course) ? 'takes longer' : undefined,
    buildsOn: open.filter(({ href }) => course.before.some((link) => link.href === href)),
  }));
}

/** The open courses that no answers lead to. */
export function unreachedCourses(courses: Course[]): Course[] {
  const suggested = everyCombination().flatMap((answers) => recommend(courses, answers));
  const reached = new Set(suggested.map(({ course }) => course));
  return courses.filter((course) => isOpen(course) && !reached.has(course));
}

const STARTING_LEVEL: Record<FinderChoices['confidence'], Level> = {
  new: 'first steps',
  basic: 'entry',
  confident: 'early career',
  professional: 'intermediate',
};

/** For a visitor who skips the questions: one course at their level for each goal. */
export function startingPoints(
  courses: Course[],
  confidence: FinderChoices['confidence'],
): Course[] {
  const level = courses.filter(
    (course) => isOpen(course) && course.level === STARTING_LEVEL[confidence],
  );
  const found = GOALS.flatMap((goal) => level.find((course) => course.goals[0] === goal) ?? []);
  return inOrderToTake(found, courses);
}
