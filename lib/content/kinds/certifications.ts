import type { ExamDetails, ExamVersion, Fee } from '@/lib/model/courses';
import { examRowId } from '@/lib/routes/addresses';
import * as field from '../read/field-types';
import { inForm, inGroup, needed, type Values } from '../read/fields';
import { Body } from '../resolve/body';
import type { Todo } from '../resolve/content-file';
import { say, setField, theField } from '../wording';
import { AWARDED_FIELDS, COURSE_STARTER, courseTodos, defineCourseKind } from './courses';
import { isPage } from './pages';
import { linksTo, oneCourseNamed } from './pathways';

const FIELDS = {
  ...AWARDED_FIELDS,
  heading: needed(field.text('A line that sums it up, shown above the cards.')),
  exam_included: inForm(field.yesNoOrUnknown('Whether the fee covers the exam.'), {
    group: 'Cost',
  }),
  ...inGroup('The exam', {
    exam_code: needed(field.text('The code of the exam, such as N10-009.')),
    launch_date: field.dateOrWords('When this version of the exam opened.'),
    number_of_questions: needed(field.number('The most questions that one exam can have.')),
    type_of_questions: needed(field.text('Such as Multiple choice.')),
    length_of_test: needed(field.text('Such as 90 minutes.')),
    passing_score: needed(field.text('Such as 720 out of 900.')),
    recommended_experience: needed(field.text('The experience that the awarding body advises.')),
    languages: field.text('The languages that the exam is set in.'),
    testing_provider: needed(field.text('Who runs the exam, and where.')),
  }),
  ...inGroup('When the exam changes', {
    closes_on: field.date('The last day to sit this version of the exam.'),
    successor: field.text('The code of the version that follows it.'),
    successor_questions: field.number('The most questions in that version, if it is different.'),
    new_name: field.text('What the awarding body now calls it.'),
    discontinued: field.yesOrNo('No new version will follow this one.'),
    replaced_by: field.course('The course to take in place of a discontinued one.'),
  }),
};

type Fields = Values<typeof FIELDS>;

export const CERTIFICATION = defineCourseKind({
  name: 'certification',
  location: 'certifications',
  parents: ['Certifications'],
  groupField: 'group',
  fields: FIELDS,
  sections: {
    Overview: 'text',
    'Who is this training for?': 'text',
    'Why take it': 'items',
    'Skills you will learn': 'items',
    'About the exam': 'plain',
  },
  starter: {
    values: {
      ...COURSE_STARTER.values,
      subject: 'fundamentals',
      goals: 'it career',
      group: 'CompTIA',
      awarding_body: 'CompTIA',
      assessment: 'Multiple Choice Exam',
      heading: 'Replace this with a line that sums it up',
      exam_code: 'To be confirmed',
      number_of_questions: '90',
      type_of_questions: 'To be confirmed',
      length_of_test: 'To be confirmed',
      passing_score: 'To be confirmed',
      recommended_experience: 'To be confirmed',
      testing_provider: 'To be confirmed',
    },
    body: [
      COURSE_STARTER.overview,
      COURSE_STARTER.audience,
      '## Why take it',
      '<!-- Under Why take it, each subheading makes a card. Three look best. -->',
      ...['first', 'second', 'third'].map((nth) => `### A ${nth} reason\n\nExplain it briefly.`),
      '## Skills you will learn\n\n### A skill\n\nSay what it lets a learner do.',
      '## About the exam\n\nDescribe the exam in a sentence or two.',
    ].join('\n\n'),
  },
  idsOn: (page, { name, fields }) =>
    isPage(page, 'certifications') && !fields.coming_soon ? [examRowId(name)] : [],
  hasEnded: (fields, today) => examState(fields, today) === 'discontinued',
  todos: (file, today) => [...courseTodos(file, today), ...examTodos(file.fields, today)],
  build: (base, fields, body) => ({
    kind: 'certification',
    ...base,
    awarding_body: fields.awarding_body,
    assessment: fields.assessment,
    fee: feeOf(fields),
    heading: fields.heading || fields.title,
    cards: body.items('Why take it'),
    objectives: body.items('Skills you will learn'),
    exam_details: examDetailsOf(fields, body),
    version: versionOf(fields, body),
  }),
});

function feeOf({ fee, exam_included }: Fields): Fee | undefined {
  const known = exam_included ? 'Exam included' : 'Exam not included';
  return (
    fee && { ...fee, note: exam_included === undefined ? 'Ask us if the exam is included' : known }
  );
}

function examDetailsOf(fields: Fields, body: Body): ExamDetails {
  return {
    exam_code: fields.exam_code,
    launch_date: fields.launch_date,
    description: body.words(body.under('About the exam')),
    number_of_questions: fields.number_of_questions ?? 0,
    type_of_questions: fields.type_of_questions,
    length_of_test: fields.length_of_test,
    passing_score: fields.passing_score,
    recommended_experience: fields.recommended_experience,
    languages: fields.languages || undefined,
    testing_provider: fields.testing_provider,
  };
}

function examState({ closes_on, discontinued }: Fields, today: string): ExamVersion['state'] {
  if (closes_on && closes_on.iso >= today) return 'closing';
  if (discontinued) return 'discontinued';
  return closes_on ? 'closed' : 'open';
}

function versionOf(fields: Fields, { file, context }: Body): ExamVersion {
  const { closes_on, successor, new_name, replaced_by, discontinued } = fields;
  if (replaced_by && !discontinued && !file.isUnreadable('discontinued')) {
    const advice = say`Either ${setField('discontinued', 'yes')}, or use ${theField('successor')} for a new version of this exam.`;
    file.refuse(
      'replaced_by',
      say`${theField('replaced_by')} is shown only for a discontinued exam. ${advice}`,
    );
  }
  const other = replaced_by && oneCourseNamed(replaced_by, file, 'replaced_by', context.directory);
  return {
    state: examState(fields, context.today),
    closes_on,
    successor: successor || undefined,
    successor_questions: fields.successor_questions,
    new_name: new_name || undefined,
    replaced_by: linksTo(other ? [other] : [])[0],
  };
}

function examTodos(fields: Fields, today: string): Todo[] {
  const { title, fee, exam_included, exam_code, closes_on, successor, coming_soon } = fields;
  const state = examState(fields, today);
  const next = successor ? `Update the page for ${successor}.` : 'Find out what follows it.';
  const unsaid =
    fee && exam_included === undefined && `Say whether the ${title} fee includes the exam.`;
  const closed =
    state === 'closed' && `${title} ${exam_code} closed on ${closes_on!.text}. ${next}`;
  const ended =
    state === 'discontinued' && `${title} is no longer offered. Decide whether to list it.`;
  if (coming_soon) return [];
  return [
    ['Fees that may or may not include the exam', 'exam_included', unsaid],
    ['Closed exam versions', 'closes_on', closed],
    ['Closed exam versions', 'discontinued', ended],
  ];
}
