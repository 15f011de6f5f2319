/** The fixed words that editors choose from. */

/** Each has a tint and an illustration. */
export const SUBJECTS = [
  'fundamentals',
  'networks',
  'security',
  'cloud',
  'data',
  'projects',
  'office skills',
  'digital skills',
] as const;
export type Subject = (typeof SUBJECTS)[number];

/** Easiest first. */
export const LEVELS = ['first steps', 'entry', 'early career', 'intermediate', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** What a learner wants, for the course finder. */
export const GOALS = ['everyday', 'work', 'it career', 'security', 'data', 'business'] as const;
export type Goal = (typeof GOALS)[number];

/** The `##` headings of content/messages.md. */
export const MESSAGES = [
  'Page not found',
  'Almost ready',
  'Talk to us',
  'Exam version closed',
  'Exam no longer offered',
  'Exam renamed',
  'Draft not adopted',
  'Deposit through the office',
  'Search not working',
] as const;
export type MessageName = (typeof MESSAGES)[number];

/** The `##` sections that a fixed page's layout needs. Any others are shown after them. */
export const FIXED_SECTIONS = {
  home: ['Where to start', 'Our Vision', 'Our Vocation', 'Our Values'],
  projects: ['Contact us about a project'],
  training: [],
  certifications: ['Your pathway', 'Compare the exams'],
  'policies-and-resources': [],
  'about-us': ['Our mission', 'Where to find us'],
  'contact-us': ['Send us a message', 'Other ways to reach us'],
  'how-to-enrol': [
    'How enrolling works',
    'Course list and fees',
    'Register your interest',
    'Pay your deposit',
    'Your right to cancel',
  ],
  'get-involved': ['Ways to help'],
  donate: ['Give online', 'Give through the office'],
  'find-a-course': ['Starting points', 'Talk to a person'],
  search: ['Nothing found'],
  'course-list-and-fees': [],
  'enquiry-sent': ['What happens next'],
  'application-sent': ['What happens next'],
  'privacy-notice': [],
  'deposit-and-cancellation-terms': [],
} as const;
