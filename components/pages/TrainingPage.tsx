import type { ReactElement } from 'react';
import { FinderButton } from '@/components/finder/FinderButton';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Card, CardList } from '@/components/ui/Card';
import { Tag } from '@/components/ui/Tag';
import { AVAILABILITY_LABELS } from '@/lib/model/courses';
import { groupBy } from '@/lib/model/entries';

export function TrainingPage({ content, trail }: PageProps): ReactElement {
  const courses = content.courses.filter((course) => course.menu === 'Training');
  return (
    <PageFrame page={content.fixed.training} trail={trail} action={<FinderButton />}>
      {groupBy(courses, (course) => course.group).map(([heading, members]) => (
        <section key={heading} className="flow">
          <h2>{heading}</h2>
          <CardList>
            {members.map((course) => (
              <Card
                key={course.href}
                heading={course.title}
                href={course.href}
                picture={course.picture}
                subject={course.subject}
                named
              >
                <p>
                  <Tag>{AVAILABILITY_LABELS[course.availability] ?? course.duration.text}</Tag>
                </p>
                <p>{course.good_for || course.summary}</p>
              </Card>
            ))}
          </CardList>
        </section>
      ))}
    </PageFrame>
  );
}
