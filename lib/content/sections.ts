/** The `##` sections that each kind of file must have. */
import type { FixedPageName } from '@/lib/routes/addresses';
import type { Kind } from './fields/schemas';
import { FIXED_SECTIONS, MESSAGES } from './vocabulary';

/** What a section may hold, in the guide's words. */
export const SHAPES = {
  text: 'Any text',
  plain: 'Sentences, with no links or formatting',
  bullets: 'A list of bullets',
  items: '`###` headings, each with text below it',
  topics: 'A list of bullets, or `### Week 1: Title` headings with bullets below each',
  layout: 'Text, then any `###` items',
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
    Education: 'layout',
    Employment: 'layout',
    'IT experience': 'layout',
    'Other courses': 'layout',
    'How did you hear': 'layout',
  },
} satisfies Partial<Record<Kind, Sections>>;

export function isFixedPage(name: string): name is FixedPageName {
  return Object.hasOwn(FIXED_SECTIONS, name);
}

/** `only` is true when the layout has no place for anything outside the sections named. */
export function sectionsFor(kind: Kind, name: string): { wanted: Sections; only: boolean } {
  if (kind in SECTIONS) return { wanted: SECTIONS[kind as keyof typeof SECTIONS], only: true };
  const headings = kind === 'page' && isFixedPage(name) ? FIXED_SECTIONS[name] : [];
  return { wanted: Object.fromEntries(headings.map((each) => [each, 'layout'])), only: false };
}
