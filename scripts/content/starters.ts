/** A first version of each kind of file, with the schema's help above every field. */
import type { Schema } from '@/lib/content/fields/field';
import { SCHEMAS } from '@/lib/content/fields/schemas';

export const STARTER_KINDS = [
  'course',
  'certification',
  'unit',
  'project',
  'policy',
  'page',
] as const;
export type StarterKind = (typeof STARTER_KINDS)[number];

interface Starter {
  values: Record<string, string>;
  body: string;
}

const COMMON = {
  summary: 'Replace this with one or two sentences.',
  draft: 'yes',
  unconfirmed: 'replace the starter text',
};

const COURSE = {
  subject: 'digital skills',
  level: 'entry',
  goals: 'work',
  good_for: 'Good if you want to replace this sentence.',
  duration: 'Ask us',
};

const OVERVIEW = '## Overview\n\nSay what a learner will be able to do by the end.';
const AUDIENCE =
  '## Who is this training for?\n\nSay who it suits, and what they should know already.';

const STARTERS: Record<StarterKind, Starter> = {
  course: {
    values: { ...COURSE, category: 'Digital Skills' },
    body: [
      OVERVIEW,
      '## Description\n\nSay more about the subject, and why it is worth learning.',
      AUDIENCE,
      '## What topics will you cover?',
      '<!-- For a course without weeks, delete the ### lines and keep the bullets. -->',
      '### Week 1: The title of this week\n\n- One topic\n- Another topic',
      '## Learning on this course\n\nSay what learners will do in class.',
      '## Key Achievements\n\n- Something that a learner will be able to do',
    ].join('\n\n'),
  },
  certification: {
    values: {
      ...COURSE,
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
      OVERVIEW,
      AUDIENCE,
      '## Why take it',
      '<!-- Each ### heading here makes a card. Three look best. -->',
      ...['first', 'second', 'third'].map((nth) => `### A ${nth} reason\n\nExplain it briefly.`),
      '## Skills you will learn\n\n### A skill\n\nSay what it lets a learner do.',
      '## About the exam\n\nDescribe the exam in a sentence or two.',
    ].join('\n\n'),
  },
  unit: {
    values: { group: 'Getting started' },
    body: 'Say what a learner does in this unit, in two sentences.',
  },
  project: {
    values: {},
    body: 'Say what the project does.\n\n## How to take part\n\nCall {{phone}} or e-mail {{email}}.',
  },
  policy: {
    values: {},
    body: [
      '## Purpose\n\nSay why {{name}} has this policy.',
      '## Who it covers\n\nSay who must follow it.',
      '## Who is responsible\n\nName roles, not people.',
      '## What to do\n\n1. The first step.\n2. The next step.',
      '## Where to get help\n\nCall {{phone}} or e-mail {{email}}.',
    ].join('\n\n'),
  },
  page: {
    values: {},
    body: [
      '<!-- Link to this page from another, so that visitors can find it. -->',
      'Start with what the reader most needs to know.',
      '## A heading\n\nWrite more here. You can [link to a page](/contact-us).',
    ].join('\n\n'),
  },
};

/** Fields that a new file has no use for. The guide lists them. */
const LATER = [
  ...['kind', 'previous_titles', 'form_value'],
  ...['closes_on', 'successor', 'new_name', 'discontinued', 'replaced_by'],
];

/** Quoted whenever YAML, which GitHub uses to show the fields, would read it as something else. */
function written(value: string): string {
  return /^[\p{L}\p{N}]/u.test(value) && !/: |:$|\s#/.test(value) ? value : JSON.stringify(value);
}

export function starterText(kind: StarterKind, title: string): string {
  const { values, body } = STARTERS[kind];
  const given: Record<string, string> = { ...COMMON, ...values, title };
  const schema: Schema = SCHEMAS[kind];
  const fields = Object.entries(schema)
    .filter(([name]) => !LATER.includes(name))
    .sort(([a], [b]) => Number(b in given) - Number(a in given))
    .map(([name, { help, accepts }]) => {
      const value = given[name] ? ` ${written(given[name])}` : '';
      const hint = accepts.startsWith('Text') ? '' : ` (${accepts})`;
      return `# ${help}${hint}\n${name}:${value}`;
    });
  const opening = '# Lines that start with # are notes for you. A field that is empty is not set.';
  return `---\n${[opening, ...fields].join('\n\n')}\n---\n\n${body}\n`;
}
