import type { Course, Subject } from '../courses';
import { enrolHref } from '../fixed-pages';
import { answersTo, QUESTIONS } from './questions';
import { recommend, startingPoints, type Recommendation } from './recommend';

export interface FinderQuestion {
  name: string;
  legend: string;
  answers: Record<string, string>;
}

export interface FinderCourse {
  title: string;
  href: string;
  enrolHref: string;
  why: string;
  duration: string;
  subject: Subject;
}

/** Every result, worked out at build, so that the browser only has to look one up. */
export interface FinderTable {
  questions: FinderQuestion[];
  courses: FinderCourse[];
  /** By the answers, in the questions' order, joined with commas. `course` is a place in `courses`. */
  results: Record<string, { course: number; caveat?: Recommendation['caveat'] }[]>;
  startingPoints: { heading: string; courses: number[] }[];
}

export function finderTable(all: Course[]): FinderTable {
  const used: Course[] = [];
  const placeOf = (course: Course): number =>
    used.includes(course) ? used.indexOf(course) : used.push(course) - 1;

  const results: FinderTable['results'] = {};
  for (const confidence of answersTo('confidence')) {
    for (const goal of answersTo('goal')) {
      for (const time of answersTo('time')) {
        results[[confidence, goal, time].join()] = recommend(all, { confidence, goal, time }).map(
          (found) => ({ ...found, course: placeOf(found.course) }),
        );
      }
    }
  }
  const starts = answersTo('confidence').map((confidence) => ({
    heading: QUESTIONS.confidence.answers[confidence],
    courses: startingPoints(all, confidence).map(placeOf),
  }));

  return {
    questions: Object.entries(QUESTIONS).map(([name, question]) => ({ name, ...question })),
    courses: used.map((course) => ({
      title: course.full_name,
      href: course.href,
      enrolHref: enrolHref(course.form_value),
      why: course.good_for,
      duration: course.duration.text,
      subject: course.subject,
    })),
    results,
    startingPoints: starts.filter(({ courses }) => courses.length > 0),
  };
}
