import type { ReactElement } from 'react';
import { unavailableLabel } from '@/components/course/labels';
import { Card, CardList } from '@/components/ui/Card';
import { groupBy } from '@/components/ui/groups';
import { Tag } from '@/components/ui/Tag';
import { FinderButton } from './FinderButton';
import type { PageProps } from './page-props';
import { PageFrame } from './PageFrame';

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
              >
                <p>
                  <Tag>{unavailableLabel(course) ?? course.duration}</Tag>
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
