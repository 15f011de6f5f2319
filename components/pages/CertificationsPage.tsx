import type { ReactElement } from 'react';
import { ExamComparison } from '@/components/course/ExamComparison';
import { Pathway } from '@/components/course/Pathway';
import { FinderButton } from '@/components/finder/FinderButton';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Titled } from '@/components/ui/Titled';
import { isDescribed } from '@/lib/model/courses';

export function CertificationsPage({ content, trail }: PageProps): ReactElement {
  const page = content.fixed.certifications;
  const courses = content.courses.filter((course) => course.menu === 'Certifications');
  const exams = courses.filter((course) => course.kind === 'certification').filter(isDescribed);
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
