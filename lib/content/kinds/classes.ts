import type { Content } from '@/lib/model/content';
import type { Course, CourseClass } from '@/lib/model/courses';
import { timetableOf } from '@/lib/model/sessions';
import { looseKey } from '../problems';
import { readClosure } from '../read/dates';
import * as field from '../read/field-types';
import { inForm, needed, type Values } from '../read/fields';
import { Body, type Context } from '../resolve/body';
import {
  aboutField,
  building,
  filesOf,
  PAST_DATES,
  revisionOf,
  type ContentFile,
  type Kind,
} from '../resolve/content-file';
import { LISTING_FIELDS, UNCONFIRMED } from './entry';
import { linksTo, oneCourseNamed } from './pathways';
import { SITE } from './site';

const A_WEEK_OFF = '15 to 19 February 2027';

const FIELDS = {
  course: needed(field.course('The course that it teaches.', { longest: 100 })),
  starts: needed(field.date('Its first day. The class leaves the site the day after.')),
  ends: inForm(field.date('Its last day.'), { notCopied: true }),
  times: field.text('Such as Mondays and Wednesdays, 10am to 1pm.', { longest: 150 }),
  where: field.text('Where it is taught. Empty, or just a room, means at our own address.', {
    longest: 150,
  }),
  no_class_on: inForm(
    field.list('Days off, such as half term.', `A list, each like ${A_WEEK_OFF}`, readClosure),
    { example: `Like ${A_WEEK_OFF}.`, notCopied: true },
  ),
  places: field.number('How many learners it can take.'),
  apply_by: inForm(field.date('The last day to apply, if that is before it starts.'), {
    notCopied: true,
  }),
  full: inForm(field.yesOrNo('A full class offers its waiting list.'), { notCopied: true }),
  cancelled: inForm(field.yesOrNo('It says so until its first day, and leaves the form.'), {
    notCopied: true,
  }),
  draft: LISTING_FIELDS.draft,
  unconfirmed: UNCONFIRMED,
};

type ClassFile = ContentFile<Values<typeof FIELDS>>;

export const CLASS: Kind<typeof FIELDS> = {
  name: 'class',
  location: 'classes',
  fields: FIELDS,
  repeats: true,
  addedInBatches: ['ends', 'times', 'where', 'places'],
  deletingWarning:
    'If it is not going ahead, cancel it instead, so that the website says so. The office keeps its list of people either way.',
  starter: {
    fill: (title, courses) => ({
      course: courses.find((each) => looseKey(each) === looseKey(title)) ?? '',
    }),
    body: '<!-- A note for learners can go here, such as what to bring. -->',
  },
  todos: ({ fields: { starts, ends, times, where, cancelled } }, today) => {
    const isComing = starts && starts.iso >= today && !cancelled;
    const over =
      (ends ?? starts)!.iso < today &&
      'This class is over, so it can be deleted. The office keeps its list of people.';
    return [
      ['Classes with details missing', 'times', isComing && !times && 'This class has no times.'],
      [
        'Classes with details missing',
        'where',
        isComing && !where && 'This class does not say where it is.',
      ],
      [PAST_DATES, 'starts', over],
    ];
  },
  pastDates(file, today) {
    const { starts, ends, apply_by } = file.fields;
    if (starts && ends && starts.iso < today && ends.iso >= today) {
      return [aboutField(file, 'starts', 'This day has passed, so the class is in no list.')];
    }
    if (starts && apply_by && apply_by.iso < today && starts.iso >= today) {
      return [aboutField(file, 'apply_by', 'This day has passed, so nobody can apply.')];
    }
    return [];
  },
};

function checkDates({ fields: { starts, ends, apply_by, places }, refuse }: ClassFile): void {
  const advice = `The class starts on ${starts?.text}. Correct one of the dates.`;
  if (starts && ends && ends.iso < starts.iso)
    refuse('ends', `${ends.text} is too early. ${advice}`);
  if (starts && apply_by && apply_by.iso > starts.iso) {
    refuse('apply_by', `${apply_by.text} is too late. ${advice}`);
  }
  if (places !== undefined && !Number.isInteger(places)) refuse('places', 'Give a whole number.');
}

function classOf(file: ClassFile, context: Context): CourseClass | undefined {
  const { course: title, starts, ends, times, where, places, apply_by, full } = file.fields;
  const body = new Body(file, context);
  checkDates(file);
  body.refuseHeadings(file.tree.children);
  const note = body.html(file.tree.children);
  const course = title ? oneCourseNamed(title, file, 'course', context.directory) : undefined;
  const [link] = linksTo(course ? [course] : []);
  if (!link || !starts) return undefined;

  const { no_class_on, cancelled } = file.fields;
  const { caution } = timetableOf({
    starts: starts.iso,
    ends: ends?.iso,
    times,
    noClassOn: no_class_on,
  });
  if (caution && times && ends && ends.iso >= context.today && !cancelled)
    context.notes.push(aboutField(file, 'times', caution));
  const closed = apply_by && apply_by.iso < context.today;
  const isFull = Boolean(full) || places === 0;
  return {
    full: isFull,
    name: file.name,
    starts,
    ends,
    apply_by,
    no_class_on,
    note,
    file: file.source.path,
    revision: revisionOf(file, filesOf(SITE, context.files)[0]!),
    course: { ...link, form_value: course!.fields.form_value || link.label },
    times: times || undefined,
    where: where || undefined,
    places: places || undefined,
    state: cancelled ? 'cancelled' : closed ? 'closed' : isFull ? 'full' : 'open',
  };
}

/** Those still to start are also added to their courses. */
export function buildClasses(
  courses: Course[],
  context: Context,
): Pick<Content, 'classes' | 'startedClasses' | 'classesOfClosedCourses'> {
  const hasStarted = ({ starts }: CourseClass): boolean => starts.iso < context.today;
  const classesOfClosedCourses: CourseClass[] = [];
  const all = filesOf(CLASS, context.files).flatMap((file) => {
    const built = (file.model = building(file, () => classOf(file, context)));
    if (file.hidden || !built) return [];
    const { availability, title } = courses.find(({ href }) => href === built.course.href)!;
    if (availability === 'open' || hasStarted(built)) return built;
    const message = `This class is not shown while ${title} is ${availability}.`;
    context.notes.push(aboutField(file, 'course', message));
    classesOfClosedCourses.push(built);
    return [];
  });
  all.sort((a, b) => a.starts.iso.localeCompare(b.starts.iso));
  const classes = all.filter((each) => !hasStarted(each));
  for (const course of courses)
    course.classes = classes.filter((each) => each.course.href === course.href);
  return { classes, startedClasses: all.filter(hasStarted), classesOfClosedCourses };
}
