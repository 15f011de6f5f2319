import type { ExamVersion, Level, Subject } from '@/lib/model/courses';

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
