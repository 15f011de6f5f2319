import type { ReactElement } from 'react';
import { ExamComparison } from '@/components/course/ExamComparison';
import { Pathway } from '@/components/course/Pathway';
import { Titled } from '@/components/ui/Titled';
import { FinderButton } from './FinderButton';
import type { PageProps } from './page-props';
import { PageFrame } from './PageFrame';

export function CertificationsPage({ content, trail }: PageProps): ReactElement {
  const page = content.fixed.certifications;
  const courses = content.courses.filter((course) => course.menu === 'Certifications');
  const exams = courses
    .filter((course) => course.kind === 'certification')
    .filter((exam) => !exam.coming_soon);
  return (
    <PageFrame page={page} trail={trail} action={<FinderButton />}>
      <Titled section={page.sections['Your pathway']}>
        <Pathway courses={courses} />
      </Titled>
      <Titled section={page.sections['Compare the exams']}>
        <ExamComparison exams={exams} />
      </Titled>
    </PageFrame>
  );
}
