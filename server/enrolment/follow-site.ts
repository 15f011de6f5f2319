/**
 * Keeps the records in step with the content, which is the one source of every course and class.
 *
 * The database has a copy of what was last published, and nothing else writes to that copy. It lets
 * the office keep a course or a class that has left the website, and notice when one is renamed.
 */
import { isDeepStrictEqual } from 'node:util';
import { today } from '@/lib/model/dates';
import { groupBy } from '@/lib/model/entries';
import type { ClassDetails, SiteManifest } from '@/lib/model/manifest';
import type { CourseDetails } from '../store/catalogue';
import type { Store } from '../store/store';
import { stopUnsent } from './class-messages';
import { hasLink } from './links';
import { depositOf, withStageEarned } from './money';
import { everyoneIn, isOff, lastDayOf } from './places';
import { saveRecord } from './save';
import { stagesWhere } from './stages';
import { THE_WEBSITE } from './take-step';

function coursesIn({ forms, costs, courseFiles }: SiteManifest): CourseDetails[] {
  return forms.options.coursename.options.map(({ value, earlier = [], noDeposit }) => ({
    name: value,
    file: courseFiles?.[value],
    earlier,
    takesDeposit: !noDeposit,
    ...costs?.[value],
  }));
}

/**
 * From old names to new. A course is the same one if its file is, or if it is new and has or lists
 * the old name. Two courses that once stood side by side are never merged, as that cannot be undone.
 */
function renamesBetween(before: CourseDetails[], now: CourseDetails[]): Map<string, string> {
  const withFileOf = (
    { file }: CourseDetails,
    courses: CourseDetails[],
  ): CourseDetails | undefined => courses.find((each) => file !== undefined && each.file === file);
  const isTaken = (name: string): boolean => [...before, ...now].some((each) => each.name === name);

  const renames = new Map<string, string>();
  for (const { name, earlier } of now) for (const old of earlier) renames.set(old, name);
  for (const { name } of now) renames.delete(name);
  for (const old of before.filter(({ file }) => file)) {
    const same = withFileOf(old, now);
    const heir = now.find(({ name }) => name === (renames.get(old.name) ?? old.name));
    if (same) {
      renames.set(old.name, same.name);
    } else if (heir && withFileOf(heir, before)) {
      // Another course has taken its name, or only its address.
      let name = old.name;
      if (heir.name === name) while (isTaken(name)) name += ' (old)';
      renames.set(old.name, name);
    }
  }
  return new Map([...renames].filter(([old, name]) => old !== name));
}

/** From old names to new. A class whose file is renamed leaves just as one new class has its course and its label. */
function classRenamesBetween(
  before: ClassDetails[],
  now: ClassDetails[],
  courseRenames: Map<string, string>,
): Map<string, string> {
  const onlyIn = (these: ClassDetails[], those: ClassDetails[]): ClassDetails[] =>
    these.filter(({ name }) => !those.some((other) => other.name === name));
  const gone = onlyIn(before, now).filter(({ unlisted }) => unlisted !== 'removed');
  const added = onlyIn(now, before);
  const renames = new Map<string, string>();
  for (const [key, [old, ...twins]] of groupBy(
    gone,
    ({ course, label }) => `${courseRenames.get(course) ?? course} ${label}`,
  )) {
    const heirs = added.filter(({ course, label }) => `${course} ${label}` === key);
    if (twins.length === 0 && heirs.length === 1) renames.set(old!.name, heirs[0]!.name);
  }
  return renames;
}

/** A message that has not gone yet would now say the opposite of the truth. To do asks for a new one. */
function stopOvertakenMessages(store: Store, before: ClassDetails[], now: ClassDetails[]): void {
  for (const item of now) {
    const old = before.find(({ name }) => name === item.name);
    if (!old || isOff(old) === isOff(item)) continue;
    const why = `their class is ${isOff(item) ? 'not going ahead' : 'back on'}`;
    for (const record of everyoneIn(store, item.name)) stopUnsent(store, record, why);
  }
}

/** Later dates must not bring an ended link back. Saving the record, as its class still stands, replaces it. */
function endOldLinks(
  store: Store,
  before: ClassDetails[],
  now: ClassDetails[],
  renames: Map<string, string>,
): void {
  const putOff = before.filter((old) =>
    now.some(
      (item) =>
        item.name === (renames.get(old.name) ?? old.name) && lastDayOf(old) < lastDayOf(item),
    ),
  );
  const everyStage = stagesWhere(() => true);
  for (const record of putOff.flatMap(({ name }) => store.lists.inClass(name, everyStage)))
    if (!hasLink(record)) saveRecord(store, record);
}

/** Leaves out the keys that are not set, as storing would. */
function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** A deposit that has fallen may now be paid in full. One that rises later leaves these people alone. */
function followDeposits(store: Store, now = Date.now()): void {
  store.catalogue.noteDepositsAsked();
  for (const record of store.lists.withPaymentAt(
    stagesWhere(({ awaitsDeposit }) => awaitsDeposit),
  )) {
    const next = withStageEarned(store, record, now);
    if (next === record) continue;
    saveRecord(store, { ...next, depositAsked: depositOf(record) });
    store.history.add(
      record.id,
      { who: THE_WEBSITE, what: 'Lowered the deposit, so theirs is paid' },
      now,
    );
  }
}

/** It writes only if something has changed, so a server can start on a full disk. */
export function followSite(store: Store, site: SiteManifest): void {
  const { catalogue, facts } = store;
  if (site.isBeforeLaunch === false && !facts.get('launched-at'))
    facts.set('launched-at', Date.now());
  const before = { courses: catalogue.courses(), classes: catalogue.classes() };
  const listed = { courses: coursesIn(site), classes: site.classes ?? [] };
  const renames = renamesBetween(before.courses, listed.courses);

  const renamed = before.courses.map((course): CourseDetails => {
    const name = renames.get(course.name);
    return name ? { ...course, name, earlier: [...course.earlier, course.name] } : course;
  });
  const listedCourses = listed.courses.map((course): CourseDetails => {
    const known = renamed
      .filter(({ name }) => name === course.name)
      .flatMap(({ earlier }) => earlier);
    const earlier = [...new Set([...course.earlier, ...known])].filter(
      (name) => name !== course.name,
    );
    return { ...course, earlier };
  });
  const goneCourses = renamed
    .filter(({ name }) => !listed.courses.some((each) => each.name === name))
    .map((course): CourseDetails => ({ ...course, unlisted: true }));
  const refiled = classRenamesBetween(before.classes, listed.classes, renames);
  const goneClasses = before.classes
    .filter(({ name }) => !refiled.has(name) && !listed.classes.some((each) => each.name === name))
    .map((item): ClassDetails => ({
      ...item,
      course: renames.get(item.course) ?? item.course,
      unlisted: 'removed',
      removedOn: item.removedOn ?? today(),
    }));
  const courses = [...listedCourses, ...goneCourses];
  const classes = [...listed.classes, ...goneClasses].sort((a, b) =>
    a.starts.localeCompare(b.starts),
  );

  const isSame = isDeepStrictEqual(asStored({ courses, classes }), before);
  if (isSame && !catalogue.isNamedByRecords([...renames.keys()])) return;
  store.commit(() => {
    catalogue.renameCourses(renames);
    endOldLinks(store, before.classes, classes, refiled);
    catalogue.renameClasses(refiled);
    catalogue.replace(courses, classes);
    stopOvertakenMessages(store, before.classes, classes);
    catalogue.fixFees(stagesWhere(({ isConfirmed }) => isConfirmed));
    followDeposits(store);
  });
}
