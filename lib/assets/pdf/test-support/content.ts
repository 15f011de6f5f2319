import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import type { Content, Policy } from '@/lib/model/content';
import type { Course } from '@/lib/model/courses';

export const DRAFT_NOTICE = 'This is a draft. The trustees have not adopted it.';

export function samplePolicy(markdown: string, changes: Partial<Policy> = {}) {
  return {
    file_name: 'fire-safety',
    title: 'Fire Safety',
    summary: 'What to do if there is a fire.',
    href: '/Policies%20%26%20Resources/Fire%20Safety/',
    tree: remark().use(remarkGfm).parse(markdown),
    ...changes,
  } as Policy;
}

export function sampleCourse(changes: object = {}) {
  return {
    kind: 'certification',
    menu: 'Certifications',
    group: 'CompTIA',
    file_name: 'a-plus',
    title: 'A+',
    href: '/Certifications/A%2B/',
    duration: '3-6 Months',
    coming_soon: false,
    version: { state: 'open' },
    ...changes,
  } as Course;
}

/** Only as much of the content as the documents read. */
export function sampleContent({ site = {}, ...changes }: Record<string, object> = {}) {
  return {
    site: {
      name: 'Sample Charity',
      url: 'https://example.org',
      charity_number: '0123456',
      phone: '0121 496 0000',
      phone_href: 'tel:+441214960000',
      email: 'hello@example.org',
      address: ['1 Example Street'],
      ...site,
    },
    messages: { 'Draft not adopted': { text: DRAFT_NOTICE } },
    fixed: {
      'course-list-and-fees': {
        heading: 'Course list and fees',
        summary: 'Every course and what it costs.',
        href: '/Course%20List%20And%20Fees/',
        intro: '',
        body: '',
      },
    },
    policies: [],
    courses: [sampleCourse()],
    ...changes,
  } as unknown as Content;
}
