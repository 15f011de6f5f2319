import type { Content } from '@/lib/model/content';
import type { Availability, Course, CourseLink } from '@/lib/model/courses';
import type { Picture } from '@/lib/model/entries';
import type { Context } from '../context';
import { menuOf } from '../directory';
import { ofKind, type CourseDocument } from '../documents';
import { Body } from '../markdown/body';
import { attempt } from '../problems';
import { entryOf, grouped, pictureOf, shown } from './entry';
import { examDetailsOf, examFeeOf, examState, versionOf } from './exams';
import { linkTo, pathwaysOf, type Pathway } from './pathways';
import { topicsOf } from './topics';

type Illustrations = Content['illustrations'];

function groupOf(document: CourseDocument): string {
  const heading = document.kind === 'course' ? document.fields.category : document.fields.group;
  return heading || (document.fields.coming_soon ? 'Coming soon' : 'Other courses');
}

function ownIllustration(document: CourseDocument, { pictures }: Context): Picture | undefined {
  const picture = attempt(
    () => pictures.illustration(document.name, !document.hidden),
    (message) => document.report(1, message),
  );
  return picture && { ...picture, alt: document.fields.picture_description };
}

function links(courses: Set<CourseDocument>): CourseLink[] {
  return [...courses].filter(({ hidden }) => !hidden).map(linkTo);
}

function availabilityOf(document: CourseDocument, { today }: Context): Availability {
  if (document.fields.coming_soon) return 'coming soon';
  const ended = document.kind === 'certification' && examState(document, today) === 'discontinued';
  return ended ? 'no longer offered' : 'open';
}

function courseOf(
  document: CourseDocument,
  pathway: Pathway,
  illustrations: Illustrations,
  context: Context,
): Course {
  const { fields } = document;
  const body = new Body(document, context);
  const html = (section: string): string => body.html(body.under(section));
  const illustration = illustrations[fields.subject];
  const base = {
    ...entryOf(document),
    summary: fields.summary || (fields.coming_soon ? `${fields.title} is coming soon.` : ''),
    menu: menuOf(document),
    group: groupOf(document),
    full_name: fields.full_name || fields.title,
    form_value: fields.form_value || fields.title,
    subject: fields.subject,
    level: fields.level,
    goals: [...new Set(fields.goals)],
    good_for: fields.good_for,
    availability: availabilityOf(document, context),
    duration: fields.duration,
    fee: fields.fee,
    next_start: fields.next_start,
    entry_needs: fields.entry_needs || undefined,
    before: links(pathway.before),
    after: links(pathway.after),
    illustration,
    picture: pictureOf(document, context) ?? ownIllustration(document, context) ?? illustration,
    overview: html('Overview'),
    target_audience: html('Who is this training for?'),
  };

  if (document.kind === 'course') {
    const achievements = body.bullets(body.under('Key Achievements'), 'Key Achievements');
    return {
      kind: 'short course',
      ...base,
      category: base.group,
      description: html('Description'),
      topics: topicsOf(body),
      learning_on_this_course: html('Learning on this course'),
      achievements: achievements.map((bullet) => body.inlineHtml(bullet)),
    };
  }

  const { awarding_body, assessment } = document.fields;
  const awarded = { ...base, awarding_body, assessment };
  if (document.kind === 'qualification') {
    const levels = body.items('Skills at each level');
    return { kind: 'qualification', ...awarded, levels, units_intro: html('Units') };
  }
  return {
    kind: 'certification',
    ...awarded,
    fee: examFeeOf(document),
    heading: document.fields.heading || fields.title,
    cards: body.items('Why take it'),
    objectives: body.items('Skills you will learn'),
    exam_details: examDetailsOf(document, body),
    version: versionOf(document, context),
  };
}

export function buildCourses(
  documents: CourseDocument[],
  illustrations: Illustrations,
  context: Context,
): Course[] {
  const menus = [
    grouped<CourseDocument>(ofKind(documents, 'course'), groupOf, 'category'),
    grouped<CourseDocument>(ofKind(documents, 'certification', 'qualification'), groupOf, 'group'),
  ];
  const inOrder = menus.flatMap((groups) => [...groups.values()].flat());
  const pathways = pathwaysOf(inOrder, context.directory);
  return shown(inOrder, (each) => courseOf(each, pathways.get(each)!, illustrations, context));
}
