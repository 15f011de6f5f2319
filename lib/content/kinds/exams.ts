import type { ExamDetails, ExamVersion, Fee } from '@/lib/model/courses';
import type { Context } from '../context';
import type { Document } from '../documents';
import type { Body } from '../markdown/body';
import { courseNamed, linkTo } from './pathways';

type Certification = Document<'certification'>;

export function examDetailsOf({ fields }: Certification, body: Body): ExamDetails {
  return {
    exam_code: fields.exam_code,
    launch_date: fields.launch_date,
    description: body.words(body.under('About the exam')),
    number_of_questions: fields.number_of_questions ?? 0,
    type_of_questions: fields.type_of_questions,
    length_of_test: fields.length_of_test,
    passing_score: fields.passing_score,
    recommended_experience: fields.recommended_experience,
    languages: fields.languages || undefined,
    testing_provider: fields.testing_provider,
  };
}

export function examState({ fields }: Certification, today: string): ExamVersion['state'] {
  if (fields.closes_on && fields.closes_on.iso >= today) return 'closing';
  if (fields.discontinued) return 'discontinued';
  return fields.closes_on ? 'closed' : 'open';
}

export function versionOf(document: Certification, { today, directory }: Context): ExamVersion {
  const { closes_on, successor, new_name, replaced_by, discontinued } = document.fields;
  if (replaced_by && !discontinued) {
    const advice = 'Add "discontinued: yes", or use "successor" for a new version of this exam.';
    const message = `"replaced_by" is shown only for a discontinued exam. ${advice}`;
    document.report(document.lineOf('replaced_by'), message);
  }
  const other = replaced_by
    ? courseNamed(replaced_by, document, 'replaced_by', directory)
    : undefined;
  return {
    state: examState(document, today),
    closes_on,
    successor: successor || undefined,
    new_name: new_name || undefined,
    replaced_by: other && !other.hidden ? linkTo(other) : undefined,
  };
}

export function examFeeOf({ fields: { fee, exam_included } }: Certification): Fee | undefined {
  const known = exam_included ? 'Exam included' : 'Exam not included';
  return (
    fee && { ...fee, note: exam_included === undefined ? 'Ask us if the exam is included' : known }
  );
}
