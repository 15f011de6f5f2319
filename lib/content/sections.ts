/** The `##` sections that each kind of file must have. */
import { MESSAGES } from '@/lib/model/content';
import { fixedPageRules } from '@/lib/model/fixed-pages';
import type { Kind } from './fields/schemas';

/** What a section may hold, in the guide's words. */
export const SHAPES = {
  text: 'Any text',
  plain: 'Sentences, with no links or formatting',
  bullets: 'A list of bullets',
  items: '`###` headings, each with text below it',
  topics: 'A list of bullets, or `### Week 1: Title` headings with bullets below each',
  cards: 'Any text, then `###` headings, each with text below it',
  choices: 'A sentence if you wish, then bullets, under `###` headings if you wish',
  partners: 'Logos, if there are any',
} as const;

export type Shape = keyof typeof SHAPES;
export type Sections = Record<string, Shape>;

const course = { Overview: 'text', 'Who is this training for?': 'text' } as const;

export const SECTIONS = {
  course: {
    Overview: 'text',
    Description: 'text',
    'Who is this training for?': 'text',
    'What topics will you cover?': 'topics',
    'Learning on this course': 'text',
    'Key Achievements': 'bullets',
  },
  certification: {
    ...course,
    'Why take it': 'items',
    'Skills you will learn': 'items',
    'About the exam': 'plain',
  },
  qualification: { ...course, 'Skills at each level': 'items', Units: 'text' },
  site: { Partners: 'partners' },
  messages: Object.fromEntries(MESSAGES.map((name) => [name, 'text'])),
  'form options': {
    Education: 'choices',
    Employment: 'choices',
    'IT experience': 'choices',
    'Other courses': 'choices',
    'How did you hear': 'choices',
  },
} satisfies Partial<Record<Kind, Sections>>;

/** `only` is true when the layout has no place for anything outside the sections named. */
export function sectionsFor(kind: Kind, name: string): { wanted: Sections; only: boolean } {
  if (kind in SECTIONS) return { wanted: SECTIONS[kind as keyof typeof SECTIONS], only: true };
  return { wanted: (kind === 'page' && fixedPageRules(name)?.sections) || {}, only: false };
}
