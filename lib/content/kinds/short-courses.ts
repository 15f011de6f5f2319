import type { Week } from '@/lib/model/courses';
import type { Html } from '@/lib/model/entries';
import { lineOf } from '../markdown/nodes';
import { quote } from '../problems';
import { Body } from '../resolve/body';
import { COURSE_FIELDS, COURSE_STARTER, defineCourseKind, MENU_HEADING } from './courses';

export const SHORT_COURSE = defineCourseKind({
  name: 'course',
  location: 'training',
  label: 'Short courses',
  parents: ['Training'],
  groupField: 'category',
  fields: { ...COURSE_FIELDS, category: MENU_HEADING },
  sections: {
    Overview: 'text',
    Description: 'text',
    'Who is this training for?': 'text',
    'What topics will you cover?': 'topics',
    'Learning on this course': 'text',
    'Key Achievements': 'bullets',
  },
  starter: {
    values: { ...COURSE_STARTER.values, category: 'Digital Skills' },
    body: [
      COURSE_STARTER.overview,
      '## Description\n\nSay more about the subject, and why it is worth learning.',
      COURSE_STARTER.audience,
      '## What topics will you cover?',
      '<!-- For a course without weeks, delete the Week subheadings and keep the bullets. -->',
      '### Week 1: The title of this week\n\n- One topic\n- Another topic',
      '## Learning on this course\n\nSay what learners will do in class.',
      '## Key Achievements\n\n- Something that a learner will be able to do',
    ].join('\n\n'),
  },
  build: (base, _fields, body) => ({
    kind: 'short course',
    ...base,
    category: base.group,
    description: body.htmlUnder('Description'),
    topics: topicsOf(body),
    learning_on_this_course: body.htmlUnder('Learning on this course'),
    achievements: body
      .bullets(body.under('Key Achievements'), 'Key Achievements')
      .map((bullet) => body.inlineHtml(bullet)),
  }),
});

const TOPICS = 'What topics will you cover?';
/** One week, so not "Week 1-2". */
const WEEK = /^week\s*(\d{1,2})(?!\s*(?:\p{Pd}|to|and|&)\s*\d+\b)[\p{Pd}:.,\s]+(.*[\p{L}\d].*)$/iu;

/** Weeks if the section has `###` headings, and a plain list if it has not. */
function topicsOf(body: Body): Week[] | Html[] {
  const nodes = body.under(TOPICS);
  if (!nodes.some(({ type }) => type === 'heading')) {
    return body.bullets(nodes, TOPICS).map((bullet) => body.inlineHtml(bullet));
  }

  const { report, unfinished } = body.file;
  let previous = 0;
  return body.parts(TOPICS).map(({ heading, nodes: below }) => {
    const words = body.words([heading]);
    const [, number, title = ''] = WEEK.exec(words) ?? [];
    const week = number ? Number(number) : previous + 1;
    if (!number) {
      const advice = `Write it like "### Week ${week}: Getting started".`;
      report(lineOf(heading), `${quote(words)} needs one week number and a title. ${advice}`);
    } else if (week <= previous) {
      report(lineOf(heading), `Week ${week} comes after week ${previous}. Number them in order.`);
    }
    if (below.length === 0 && !unfinished) {
      report(lineOf(heading), `${quote(words)} has no topics. Add bullets under it.`);
    }
    previous = week;
    const sections = body.bullets(below, words).map((bullet) => body.inlineHtml(bullet));
    return { week, title, sections };
  });
}
