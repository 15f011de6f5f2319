/**
 * Keeps the records in step with the content, which is the one source of every course and class.
 *
 * The database has a copy of what was last published, and nothing else writes to that copy. It lets
 * the office keep a course or a class that has left the website, and notice when one is renamed.
 */
import { isDeepStrictEqual } from 'node:util';
import type { ClassRecord, SiteManifest } from '@/lib/model/manifest';
import type { CourseRecord } from '../store/catalogue';
import type { Store } from '../store/store';

function coursesIn({ forms, costs, courseFiles }: SiteManifest): CourseRecord[] {
  return forms.options.coursename.options.map(({ value, earlier = [], noDeposit }) => ({
    name: value,
    file: courseFiles?.[value],
    earlier,
    takesDeposit: !noDeposit,
    ...costs?.[value],
  }));
}

/** From old names to new. A course is the same one if its file is, or if it lists the old name. */
function renamesBetween(before: CourseRecord[], now: CourseRecord[]): Map<string, string> {
  const renames = new Map<string, string>();
  for (const { name, earlier } of now) for (const old of earlier) renames.set(old, name);
  for (const { name } of now) renames.delete(name);
  for (const old of before) {
    const same = old.file && now.find(({ file }) => file === old.file);
    if (same && same.name !== old.name) renames.set(old.name, same.name);
  }
  return renames;
}

/** Leaves out the keys that are not set, as storing would. */
function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** It writes only if something has changed, so a server can start on a full disk. */
export function followSite(store: Store, site: SiteManifest): void {
  const { catalogue } = store;
  const before = { courses: catalogue.courses(), classes: catalogue.classes() };
  const listed = { courses: coursesIn(site), classes: site.classes ?? [] };
  const renames = renamesBetween(before.courses, listed.courses);

  const goneCourses = before.courses
    .filter(({ name }) => !renames.has(name) && !listed.courses.some((each) => each.name === name))
    .map((course): CourseRecord => ({ ...course, unlisted: true }));
  const goneClasses = before.classes
    .filter(({ name }) => !listed.classes.some((each) => each.name === name))
    .map((item): ClassRecord => ({
      ...item,
      course: renames.get(item.course) ?? item.course,
      unlisted: 'removed',
    }));
  const courses = [...listed.courses, ...goneCourses];
  const classes = [...listed.classes, ...goneClasses].sort((a, b) =>
    a.starts.localeCompare(b.starts),
  );

  const isSame = isDeepStrictEqual(asStored({ courses, classes }), before);
  if (isSame && !catalogue.isNamedByRecords([...renames.keys()])) return;
  store.commit(() => {
    catalogue.renameCourses(renames);
    catalogue.replace(courses, classes);
  });
}
