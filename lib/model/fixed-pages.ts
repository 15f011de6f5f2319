/** The one table of the pages that the site is built around. */
import { hrefFor } from '@/lib/routes/addresses';

export const FOOTER_COLUMNS = ['Learn', 'The charity', 'Your rights'] as const;
export type FooterColumn = (typeof FOOTER_COLUMNS)[number];

export interface FixedPageRules {
  /** Also its address. */
  title: string;
  /** The `##` sections that its layout needs. Any others are shown after them. */
  sections: Record<string, 'text' | 'cards'>;
  /** Those sections that may be left out or empty, and are then not shown. */
  optional?: readonly string[];
  /** Advice for whoever edits its text in the office. */
  advice?: readonly string[];
  /** A content folder without this page gets the one in lib/content/defaults. */
  hasDefault?: boolean;
  /** Ids that its layout uses, which an editor may link to and no heading may take. */
  ids?: readonly string[];
  /** Within a column, pages are listed in this table's order. */
  footer?: FooterColumn;
  /** Kept from search engines and from the site's own search. */
  unlisted?: boolean;
  /** Carries the charity's details as structured data. */
  aboutTheCharity?: boolean;
  /** Its fields that are drawn in a PDF or a sharing picture. */
  printed?: readonly ('heading' | 'summary')[];
  /** The PDFs that it offers. */
  downloads?: 'policies' | 'fees';
}

/** By file name, in content/pages. */
export const FIXED_PAGES = {
  home: {
    title: 'Home',
    sections: {
      'Where to start': 'cards',
      'Our Vision': 'cards',
      'Our Vocation': 'cards',
      'Our Values': 'cards',
    },
    aboutTheCharity: true,
    printed: ['heading'],
  },
  'find-a-course': {
    title: 'Find A Course',
    sections: { 'Starting points': 'text', 'Talk to a person': 'text' },
    ids: ['results', 'answers', 'answers-new'],
    footer: 'Learn',
  },
  training: { title: 'Training', sections: {}, footer: 'Learn' },
  certifications: {
    title: 'Certifications',
    sections: { 'Your pathway': 'text', 'Compare the exams': 'text' },
    footer: 'Learn',
  },
  'class-dates': { title: 'Class Dates', sections: {}, hasDefault: true, footer: 'Learn' },
  'course-list-and-fees': {
    title: 'Course List And Fees',
    sections: {},
    footer: 'Learn',
    printed: ['heading', 'summary'],
    downloads: 'fees',
  },
  'how-to-enrol': {
    title: 'How To Enrol',
    sections: {
      'How enrolling works': 'cards',
      'Course list and fees': 'text',
      'Register your interest': 'text',
      'Pay your deposit': 'text',
      'Your right to cancel': 'text',
    },
    ids: ['apply', 'deposit-payment'],
    footer: 'Learn',
    downloads: 'fees',
  },
  questions: { title: 'Questions', sections: {}, hasDefault: true, footer: 'Learn' },
  'about-us': {
    title: 'About Us',
    sections: {
      'Our mission': 'cards',
      'Our results': 'cards',
      'Learners’ stories': 'text',
      'Our trustees': 'cards',
      'Annual reports': 'text',
      'Where to find us': 'text',
    },
    optional: ['Our results', 'Learners’ stories', 'Our trustees', 'Annual reports'],
    advice: [
      'Our results: give each figure a subheading, and say under it what was counted and when.',
      'Learners’ stories: any words here introduce the stories, which are added separately.',
      'Our trustees: give each a subheading, with their role under it.',
      'Annual reports: add each PDF with Link.',
      'Each of those four is hidden while it is empty.',
    ],
    footer: 'The charity',
    aboutTheCharity: true,
  },
  'news-and-events': {
    title: 'News And Events',
    sections: {},
    hasDefault: true,
    footer: 'The charity',
  },
  projects: {
    title: 'Projects',
    sections: { 'Contact us about a project': 'text' },
    footer: 'The charity',
  },
  'get-involved': {
    title: 'Get Involved',
    sections: { 'Ways to help': 'cards' },
    footer: 'The charity',
  },
  donate: {
    title: 'Donate',
    sections: { 'Give online': 'text', 'Give through the office': 'text' },
    footer: 'The charity',
  },
  'contact-us': {
    title: 'Contact Us',
    sections: {
      'Send us a message': 'text',
      'Other ways to reach us': 'text',
      'Opening hours': 'text',
      Directions: 'text',
      Access: 'text',
    },
    optional: ['Opening hours', 'Directions', 'Access'],
    advice: [
      'Opening hours, Directions and Access are each hidden while they are empty.',
      'Access is for steps, lifts, toilets, a hearing loop and the like.',
    ],
    ids: ['enquire'],
    footer: 'The charity',
    aboutTheCharity: true,
  },
  'call-me-back': {
    title: 'Call Me Back',
    sections: { 'Ask for a call': 'text', 'What happens next': 'text' },
    optional: ['Ask for a call', 'What happens next'],
    hasDefault: true,
    footer: 'The charity',
  },
  'policies-and-resources': {
    title: 'Policies & Resources',
    sections: {},
    footer: 'Your rights',
    downloads: 'policies',
  },
  search: { title: 'Search', sections: { 'Nothing found': 'text' }, unlisted: true },
  'enquiry-sent': {
    title: 'Enquiry Sent',
    sections: { 'What happens next': 'text' },
    unlisted: true,
  },
  'application-sent': {
    title: 'Application Sent',
    sections: {
      'What happens next': 'text',
      'What happens next with no deposit': 'text',
      'What happens next on a waiting list': 'text',
    },
    optional: ['What happens next with no deposit', 'What happens next on a waiting list'],
    unlisted: true,
  },
  'privacy-notice': { title: 'Privacy Notice', sections: {} },
  'deposit-and-cancellation-terms': { title: 'Deposit And Cancellation Terms', sections: {} },
} as const satisfies Record<string, FixedPageRules>;

export type FixedPageName = keyof typeof FIXED_PAGES;

export type DefaultPageName = {
  [Name in FixedPageName]: (typeof FIXED_PAGES)[Name] extends { hasDefault: true } ? Name : never;
}[FixedPageName];

/** The page that is also offered as a PDF of the same name. */
export const FEES_DOCUMENT = 'course-list-and-fees';

export function isFixedPage(fileName: string): fileName is FixedPageName {
  return Object.keys(FIXED_PAGES).includes(fileName);
}

/** Undefined for a page that an editor has added. */
export function fixedPageRules(fileName: string): FixedPageRules | undefined {
  return isFixedPage(fileName) ? FIXED_PAGES[fileName] : undefined;
}

export function pageHref(name: FixedPageName): string {
  return name === 'home' ? hrefFor() : hrefFor(FIXED_PAGES[name].title);
}

/** The application form, with a course already chosen by its form value, and a class by its name. */
export function enrolHref(course?: string, className?: string): string {
  const chosen = Object.entries({ course, class: className }).filter(([, value]) => value);
  const query = chosen.map(([name, value]) => `${name}=${encodeURIComponent(value!)}`).join('&');
  return `${pageHref('how-to-enrol')}${query && `?${query}`}#apply`;
}
