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

/** The fixed pages' sections that are laid out as cards or steps. The rest are ordinary text. */
const CARDS: (typeof FIXED_SECTIONS)[FixedPageName][number][] = [
  'Where to start',
  'Our Vision',
  'Our Vocation',
  'Our Values',
  'Our mission',
  'How enrolling works',
  'Ways to help',
];

export function shapeOf(fixedSection: string): Shape {
  return (CARDS as string[]).includes(fixedSection) ? 'cards' : 'text';
}

export function isFixedPage(name: string): name is FixedPageName {
  return Object.hasOwn(FIXED_SECTIONS, name);
}

/** `only` is true when the layout has no place for anything outside the sections named. */
export function sectionsFor(kind: Kind, name: string): { wanted: Sections; only: boolean } {
  if (kind in SECTIONS) return { wanted: SECTIONS[kind as keyof typeof SECTIONS], only: true };
  const headings = kind === 'page' && isFixedPage(name) ? FIXED_SECTIONS[name] : [];
  return { wanted: Object.fromEntries(headings.map((each) => [each, shapeOf(each)])), only: false };
}
