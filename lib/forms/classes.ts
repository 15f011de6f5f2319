/** Which class an application may name, for the browser and the receiver alike. */
import type { ClassOption, FormSettings } from './settings';
import { courseIn, type Answers } from './validate';

export function classesOf(
  course: string | undefined,
  { classes = [] }: FormSettings,
): ClassOption[] {
  return classes.filter((each) => each.course === course);
}

/** The class that the answers name, if it is open and is one of their course's. */
export function chosenClass(answers: Answers, settings: FormSettings): ClassOption | undefined {
  return classesOf(answers.coursename, settings).find(({ name }) => name === answers.class);
}

export interface LinkedCourse {
  answers: { coursename: string; class: string };
  /** The course, if the link names a class of it that is no longer open. */
  closedClassOf?: string;
}

/** What an Enrol link chooses, given its `course` and `class`. */
export function linkedCourse(
  course: unknown,
  className: unknown,
  settings: FormSettings,
): LinkedCourse | undefined {
  const open = settings.classes?.find(({ name }) => name === className);
  const coursename = courseIn(course, settings.options) ?? open?.course;
  if (!coursename) return undefined;
  const isOpen = open?.course === coursename;
  return {
    answers: { coursename, class: isOpen ? open.name : '' },
    closedClassOf: className && !isOpen ? coursename : undefined,
  };
}
