/** Which courses come before and after which. */
import type { CourseLink } from '@/lib/model/courses';
import { hrefFor, MENUS } from '@/lib/routes/addresses';
import { hrefOf, menuOf, type Directory } from '../directory';
import type { CourseDocument } from '../documents';
import { quote, suggest } from '../wording';

type Side = 'before' | 'after';
export type Pathway = Record<Side, Set<CourseDocument>>;

export function linkTo(course: CourseDocument): CourseLink {
  const { title, summary, subject } = course.fields;
  return { label: title, href: hrefOf(course), summary, subject };
}

/** The course that a field names, by any of its names. */
export function courseNamed(
  name: string,
  from: CourseDocument,
  field: string,
  directory: Directory,
): CourseDocument | undefined {
  const found = MENUS.map((menu) => directory.at(hrefFor(menu, name))).filter(
    (page) => page && page.kind !== 'page',
  ) as CourseDocument[];
  const other = found.find((course) => course !== from);
  if (other) return other;

  const line = from.lineOf(field);
  if (found.length > 0) {
    from.report(line, `${field}: ${quote(name)} is this course. Name another, or take it out.`);
  } else {
    const courses = directory.pages.filter(({ kind }) => kind !== 'page' && kind !== 'policy');
    const titles = courses.map(({ fields }) => fields.title);
    const advice = suggest(name, titles, 'Use its title, with commas between titles.');
    from.report(line, `${field}: There is no course called ${quote(name)}. ${advice}`);
  }
  return undefined;
}

/** A pathway that leads back to its start would tell a learner to begin nowhere. */
function refuseCircles(pathways: Map<CourseDocument, Pathway>): void {
  const finished = new Set<CourseDocument>();
  function follow(course: CourseDocument, trail: CourseDocument[]): void {
    if (finished.has(course) || course.kind === 'course') return;
    if (trail.includes(course)) {
      const circle = [...trail.slice(trail.indexOf(course)), course];
      const titles = circle.map(({ fields }) => fields.title).join(', then ');
      const last = trail.at(-1)!;
      const advice = 'Correct "before" or "after" in one of them.';
      last.report(last.lineOf('after'), `These courses go in a circle: ${titles}. ${advice}`);
      return;
    }
    for (const next of pathways.get(course)!.after) follow(next, [...trail, course]);
    finished.add(course);
  }
  for (const course of pathways.keys()) follow(course, []);
}

export function pathwaysOf(
  courses: CourseDocument[],
  directory: Directory,
): Map<CourseDocument, Pathway> {
  const pathways = new Map<CourseDocument, Pathway>();
  for (const course of courses) {
    const named = (side: Side): Set<CourseDocument> =>
      new Set(
        course.fields[side].flatMap((name) => courseNamed(name, course, side, directory) ?? []),
      );
    pathways.set(course, { before: named('before'), after: named('after') });
  }

  // Between certifications, an editor need give only one side.
  const certified = (course: CourseDocument): boolean => menuOf(course) === 'Certifications';
  for (const course of courses.filter(certified)) {
    const { before, after } = pathways.get(course)!;
    for (const other of [...before].filter(certified)) pathways.get(other)!.after.add(course);
    for (const other of [...after].filter(certified)) pathways.get(other)!.before.add(course);
  }
  refuseCircles(pathways);
  return pathways;
}
