import type { ReactElement } from 'react';
import { Illustrated } from '@/components/ui/Illustrated';
import { Prose } from '@/components/ui/Prose';
import { TickList } from '@/components/ui/TickList';
import { Titled } from '@/components/ui/Titled';
import type { ShortCourse } from '@/lib/model/courses';
import { SECTIONS } from './sections';
import { Topics } from './Topics';

export function ShortCourseSections({ course }: { course: ShortCourse }): ReactElement {
  return (
    <>
      <Titled section={SECTIONS.description}>
        <Illustrated picture={course.picture}>
          <Prose html={course.description} />
        </Illustrated>
      </Titled>
      <Titled section={{ ...SECTIONS.audience, text: course.target_audience }} />
      <Titled section={SECTIONS.topics}>
        <Topics topics={course.topics} />
      </Titled>
      <Titled section={{ ...SECTIONS.learning, text: course.learning_on_this_course }} />
      <Titled section={SECTIONS.achievements}>
        <TickList items={course.achievements} />
      </Titled>
    </>
  );
}
