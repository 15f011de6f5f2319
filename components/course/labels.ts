import type { Certification, Level, Subject } from '@/lib/model/courses';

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

/** "with practical tasks", where the exam has them and its assessment does not say so. */
export function practicalNote({ assessment, exam_details }: Certification): string | undefined {
  const practical = /(?<!\b(no|without) )(practical|performance.based|hands.on)/i;
  const unsaid = practical.test(exam_details.type_of_questions) && !practical.test(assessment);
  return unsaid ? 'with practical tasks' : undefined;
}

/** The next version's number of questions, where that is known to differ. */
export function questionsNote({ version }: Certification): string | undefined {
  const { state, successor_questions: count } = version;
  const which = state === 'closed' ? 'Today’s' : 'The next';
  return count ? `${which} version has up to ${count}` : undefined;
}
