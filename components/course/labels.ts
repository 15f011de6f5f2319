import type { Course, ExamVersion } from '@/lib/content/model';
import type { Level, Subject } from '@/lib/content/vocabulary';

export const NOT_SET = 'Ask us';

/** Easiest first. */
export const LEVEL_LABELS: Record<Level, string> = {
  'first steps': 'First steps',
  entry: 'Entry',
  'early career': 'Early career',
  intermediate: 'Intermediate',
  expert: 'Expert',
};

/** In the order of the pathway's lines. */
export const SUBJECT_LABELS: Record<Subject, string> = {
  'office skills': 'Office skills',
  'digital skills': 'Digital skills',
  fundamentals: 'IT basics and support',
  networks: 'Networks and servers',
  security: 'Security',
  cloud: 'Cloud',
  data: 'Data',
  projects: 'Projects',
};

export function versionLabel({ state, closes_on }: ExamVersion): string {
  if (state === 'discontinued') return 'No longer offered';
  if (state === 'open') return 'Open';
  return `${state === 'closed' ? 'Closed' : 'Closes'} ${closes_on?.text ?? ''}`.trim();
}

/** Why a learner cannot start this course, if they cannot. */
export function unavailableLabel(course: Course): string | undefined {
  if (course.coming_soon) return 'Coming soon';
  const discontinued = course.kind === 'certification' && course.version.state === 'discontinued';
  return discontinued ? versionLabel(course.version) : undefined;
}
