/** What short courses, certifications and qualifications share. */
import { SETTINGS_GROUP } from '@/lib/model/content-files';
import {
  GOALS,
  LEVELS,
  NOT_SET,
  SUBJECTS,
  type Availability,
  type Course,
  type CourseBase,
} from '@/lib/model/courses';
import { unreachedCourses } from '@/lib/model/finder/recommend';
import { MENUS, type MenuName } from '@/lib/routes/addresses';
import * as field from '../read/field-types';
import { inForm, inGroup, needed, type Values } from '../read/fields';
import { Body, type Context } from '../resolve/body';
import {
  aboutField,
  building,
  PAST_DATES,
  type ContentFile,
  type Kind,
  type Todo,
} from '../resolve/content-file';
import { say, theField } from '../wording';
import {
  ENTRY_FIELDS,
  entryOf,
  grouped,
  PICTURE_FIELDS,
  pictureOf,
  PREVIOUS_TITLES,
  PRINTED_TITLE,
  UNCONFIRMED,
} from './entry';
import { linksTo, pathwaysOf, type Pathway } from './pathways';

export const COURSE_FIELDS = {
  ...ENTRY_FIELDS,
  title: PRINTED_TITLE,
  unconfirmed: {
    ...UNCONFIRMED,
    help: 'What the charity must still check. Until it is empty, the page says that its outline is a guide.',
  },
  full_name: inForm(
    field.text('A longer name for the page, if the title is a short one.', field.PRINTED),
    { notCopied: true },
  ),
  ...inGroup('Cost', {
    fee: inForm(field.amount('What it costs. Empty shows "Ask us".'), { whenEmpty: NOT_SET }),
    fee_note: field.text('A sentence about the fee, such as what it includes.', field.PRINTED),
    deposit: field.amount(
      'The part of the fee that holds a place. Write None if there is no deposit.',
    ),
    free_for: field.text('Who studies free, such as People on Universal Credit.', field.PRINTED),
  }),
  ...inGroup('Joining', {
    duration: needed(field.duration('How long it takes, such as 2-6 weeks.')),
    next_start: field.dateOrWords(
      'When it next starts, if it has no classes. Empty or past shows "Ask us".',
    ),
    entry_needs: field.text('What a learner needs before joining. Empty shows "Ask us".'),
    coming_soon: field.yesOrNo('Lists the course, but shows "almost ready" in place of its page.'),
  }),
  ...inGroup('Who it suits', {
    subject: needed(field.oneOf('Sets its colour and its drawing.', SUBJECTS, 'digital skills')),
    level: needed(field.oneOf('How much a learner should know already.', LEVELS, 'entry')),
    goals: needed(
      field.someOf('What it helps with, best match first, for the course finder.', GOALS),
    ),
    good_for: needed(field.text('One sentence on who it suits and why.', { longest: 300 })),
    jobs: field.list('Jobs that it can lead to.'),
    before: field.courses('Courses to take before this one.'),
    after: field.courses('Courses to take after this one.'),
  }),
  form_value: inForm(
    field.text("Its name in the office's records, if that is not its title.", {
      longest: 100,
    }),
    { label: 'Name in the records', group: SETTINGS_GROUP, notCopied: true },
  ),
  ...PICTURE_FIELDS,
  previous_titles: PREVIOUS_TITLES,
};

export const MENU_HEADING = needed(
  inForm(field.text('The heading that it goes under in the menu.', field.PRINTED), {
    options: 'in use',
  }),
);

/** For the two kinds that an awarding body assesses. */
export const AWARDED_FIELDS = {
  ...COURSE_FIELDS,
  kind: inForm(
    field.oneOf(
      'A qualification is made of units. A certification, the usual kind, has an exam.',
      ['certification', 'qualification'],
      'certification',
    ),
    { group: SETTINGS_GROUP },
  ),
  group: MENU_HEADING,
  awarding_body: needed(field.text('Who awards it, such as CompTIA.')),
  assessment: needed(field.text('How it is assessed, such as Multiple Choice Exam.')),
};

export const COURSE_STARTER = {
  values: {
    subject: 'digital skills',
    level: 'entry',
    goals: 'work',
    good_for: 'Good if you want to replace this sentence.',
    duration: 'Ask us',
  },
  overview: '## Overview\n\nSay what a learner will be able to do by the end.',
  audience: '## Who is this training for?\n\nSay who it suits, and what they should know already.',
};

type CourseFields = typeof COURSE_FIELDS;
export type CourseFile = ContentFile<Values<CourseFields>> & { kind: CourseKind };

interface CourseKind<S extends CourseFields = CourseFields> extends Kind<S> {
  parents: [MenuName];
  /** The field that holds its heading in the menu. */
  groupField: string;
  /** True once a learner can no longer take it. */
  hasEnded?(fields: Values<S>, today: string): boolean;
  build(base: CourseBase, fields: Values<S>, body: Body): Course;
}

export function courseTodos({ fields }: ContentFile<Values<CourseFields>>, today: string): Todo[] {
  const { title, fee, next_start: start, coming_soon } = fields;
  const passed =
    start?.iso &&
    start.iso < today &&
    `${title} shows "Ask us", as its start on ${start.text} has passed.`;
  if (coming_soon) return [];
  return [
    ['Fees not set', 'fee', !fee && `${title} has no fee, so it shows "Ask us".`],
    [PAST_DATES, 'next_start', passed],
  ];
}

export function defineCourseKind<S extends CourseFields>(kind: CourseKind<S>): CourseKind<S> {
  const otherNames: Kind<CourseFields>['otherNames'] = (fields) => {
    const { full_name, form_value, awarding_body = '' } = fields as Values<typeof AWARDED_FIELDS>;
    return [full_name, full_name.replace(awarding_body, ''), form_value];
  };
  return {
    otherNames,
    opensOn: ['Cost', 'Joining'],
    todos: courseTodos,
    promisesReplies: () => 'always',
    ...kind,
  };
}

export function courseFiles({ files }: Context): CourseFile[] {
  return files.filter(({ kind }) => 'groupField' in kind) as CourseFile[];
}

function groupOf({ fields, kind }: CourseFile): string {
  const heading = (fields as Record<string, unknown>)[kind.groupField] as string;
  return heading || (fields.coming_soon ? 'Coming soon' : 'Other courses');
}

function availabilityOf({ fields, kind }: CourseFile, today: string): Availability {
  if (fields.coming_soon) return 'coming soon';
  return kind.hasEnded?.(fields, today) ? 'no longer offered' : 'open';
}

type Costs = Pick<Course, 'fee' | 'fee_note' | 'deposit' | 'free_for'>;

function costsOf(file: CourseFile, { notes }: Context): Costs {
  const { fields, refuse } = file;
  const { fee, deposit } = fields;
  const fee_note = fields.fee_note || undefined;
  if (fee?.pounds === 0) {
    const message = 'This course is free, so its deposit is not shown.';
    if (deposit?.pounds) notes.push(aboutField(file, 'deposit', message));
    return { fee, fee_note };
  }
  if (fee && deposit && deposit.pounds > fee.pounds) {
    refuse('deposit', `${deposit.text} is more than the fee. Correct one of them.`);
  }
  return { fee, fee_note, deposit, free_for: fields.free_for || undefined };
}

function courseOf(file: CourseFile, pathway: Pathway, context: Context): Course {
  const { fields, kind } = file;
  const body = new Body(file, context);
  const illustration = context.illustrations[fields.subject];
  const own = file.attempt('title', () => context.pictures.illustration(file.name, !file.hidden));
  const ownIllustration = own && { ...own, alt: fields.picture_description };
  const base: CourseBase = {
    ...entryOf(file),
    summary: fields.summary || (fields.coming_soon ? `${fields.title} is coming soon.` : ''),
    menu: kind.parents[0],
    group: groupOf(file),
    full_name: fields.full_name || fields.title,
    form_value: fields.form_value || fields.title,
    previous_titles: fields.previous_titles,
    subject: fields.subject,
    level: fields.level,
    goals: [...new Set(fields.goals)],
    good_for: fields.good_for,
    availability: availabilityOf(file, context.today),
    unconfirmed: fields.unconfirmed !== '',
    duration: fields.duration,
    ...costsOf(file, context),
    jobs: fields.jobs,
    classes: [],
    next_start:
      (fields.next_start?.iso ?? context.today) < context.today ? undefined : fields.next_start,
    entry_needs: fields.entry_needs || undefined,
    before: linksTo(pathway.before),
    after: linksTo(pathway.after),
    illustration,
    picture: pictureOf(file, context) ?? ownIllustration ?? illustration,
    overview: body.htmlUnder('Overview'),
    target_audience: body.htmlUnder('Who is this training for?'),
  };
  return kind.build(base, fields, body);
}

export function buildCourses(context: Context): Course[] {
  const inOrder = MENUS.flatMap((menu) => {
    const files = courseFiles(context).filter(({ kind }) => kind.parents[0] === menu);
    return [...grouped(files, groupOf, files[0]?.kind.groupField ?? '').values()].flat();
  });
  const pathways = pathwaysOf(inOrder, context.directory);
  for (const file of inOrder) {
    file.model = building(file, () => courseOf(file, pathways.get(file)!, context));
  }
  const courses = inOrder.filter(({ hidden }) => !hidden).map(({ model }) => model as Course);
  for (const course of unreachedCourses(courses)) {
    const file = inOrder.find(({ model }) => model === course)!;
    const message = say`No answers in the course finder lead to ${course.title}. Look at its ${theField('goals')} and ${theField('level')}.`;
    context.notes.push(aboutField(file, 'goals', message));
  }
  return courses;
}
