/** Which courses come before and after which. */
import type { CourseLink, Subject } from '@/lib/model/courses';
import { hrefFor, MENUS, type MenuName } from '@/lib/routes/addresses';
import { quote, suggest } from '../problems';
import type { ContentFile } from '../resolve/content-file';
import { Directory, hrefOf, type Addressed } from '../resolve/directory';
import { say, theField } from '../wording';

type Stop = Addressed &
  ContentFile<{ summary: string; subject: Subject; form_value: string } & Record<Side, string[]>>;
type Side = 'before' | 'after';
export type Pathway = Record<Side, Set<Stop>>;

/** A draft is left out. */
export function linksTo(courses: Iterable<Stop>): CourseLink[] {
  return [...courses]
    .filter(({ hidden }) => !hidden)
    .map((course) => {
      const { title, summary, subject } = course.fields;
      return { label: title, href: hrefOf(course), summary, subject };
    });
}

function isIn(menu: MenuName, page: ContentFile): boolean {
  return page.kind.parents?.[0] === menu;
}

/** The course that a field names, by any of its names. Or several, if quotes held them together. */
export function coursesNamed(
  name: string,
  from: ContentFile,
  field: string,
  directory: Directory,
): Stop[] {
  const found = MENUS.flatMap((menu) =>
    [directory.at(hrefFor(menu, name)) ?? []].flat().filter((page) => isIn(menu, page)),
  );
  const other = found.find((course) => course !== from);
  if (other) return [other as Stop];
  const several = name
    .split(',')
    .map((each) => each.trim())
    .filter(Boolean);
  if (several.length > 1)
    return several.flatMap((each) => coursesNamed(each, from, field, directory));

  if (found.length > 0) {
    from.refuse(field, `${quote(name)} is this course. Name another, or take it out.`);
  } else {
    const courses = directory.pages.filter((page) => MENUS.some((menu) => isIn(menu, page)));
    const titles = courses.map(({ fields }) => fields.title);
    const advice = suggest(name, titles, 'Use its title, as it is in the menu.');
    from.refuse(field, `There is no course called ${quote(name)}. ${advice}`);
  }
  return [];
}

export function oneCourseNamed(
  ...[name, from, field, directory]: Parameters<typeof coursesNamed>
): Stop | undefined {
  const courses = coursesNamed(name, from, field, directory);
  if (courses.length > 1) from.refuse(field, 'Name just one course.');
  return courses[0];
}

/** A pathway that leads back to its start would tell a learner to begin nowhere. */
function refuseCircles(pathways: Map<Stop, Pathway>): void {
  const finished = new Set<Stop>();
  function follow(course: Stop, trail: Stop[]): void {
    if (finished.has(course) || isIn('Training', course)) return;
    if (trail.includes(course)) {
      const circle = [...trail.slice(trail.indexOf(course)), course];
      const titles = circle.map(({ fields }) => fields.title).join(', then ');
      const last = trail.at(-1)!;
      const advice = say`Correct ${theField('before')} or ${theField('after')} in one of them.`;
      last.refuse('after', say`These courses go in a circle: ${titles}. ${advice}`);
      return;
    }
    for (const next of pathways.get(course)!.after) follow(next, [...trail, course]);
    finished.add(course);
  }
  for (const course of pathways.keys()) follow(course, []);
}

export function pathwaysOf(courses: Stop[], directory: Directory): Map<Stop, Pathway> {
  const pathways = new Map<Stop, Pathway>();
  for (const course of courses) {
    const named = (side: Side): Set<Stop> =>
      new Set(course.fields[side].flatMap((name) => coursesNamed(name, course, side, directory)));
    pathways.set(course, { before: named('before'), after: named('after') });
  }

  // Between certifications, an editor need give only one side.
  const certified = (course: Stop): boolean => isIn('Certifications', course);
  for (const course of courses.filter(certified)) {
    const { before, after } = pathways.get(course)!;
    for (const other of [...before].filter(certified)) pathways.get(other)!.after.add(course);
    for (const other of [...after].filter(certified)) pathways.get(other)!.before.add(course);
  }
  refuseCircles(pathways);
  return pathways;
}
