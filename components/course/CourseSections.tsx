import type { ReactElement } from 'react';
import { Illustrated } from '@/components/ui/Illustrated';
import { ItemCards } from '@/components/ui/ItemCards';
import { Prose } from '@/components/ui/Prose';
import { TickList } from '@/components/ui/TickList';
import { Titled } from '@/components/ui/Titled';
import type { Certification, ShortCourse } from '@/lib/model/courses';
import { Topics } from './Topics';

/** The headings of a course page. Editors link to these ids, so the content check knows them too. */
export const SECTIONS = {
  classes: { heading: 'Coming classes', id: 'coming-classes' },
  jobs: { heading: 'Jobs it can lead to', id: 'jobs-it-can-lead-to' },
  stories: { heading: 'From our learners', id: 'from-our-learners' },
  overview: { heading: 'Overview', id: 'overview' },
  audience: { heading: 'Who is this training for?', id: 'who-is-this-training-for' },
  skills: { heading: 'Skills you will learn', id: 'skills-you-will-learn' },
  description: { heading: 'Description', id: 'description' },
  topics: { heading: 'What topics will you cover?', id: 'what-topics-will-you-cover' },
  learning: { heading: 'Learning on this course', id: 'learning-on-this-course' },
  achievements: { heading: 'Key Achievements', id: 'key-achievements' },
  levels: { heading: 'Skills at each level', id: 'skills-at-each-level' },
  units: { heading: 'Units', id: 'units' },
};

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

export function CertificationSections({ course }: { course: Certification }): ReactElement {
  return (
    <>
      <Titled section={{ heading: course.heading, id: 'why-take-it' }}>
        <ItemCards items={course.cards} oneTint />
      </Titled>
      <Titled section={SECTIONS.skills}>
        <TickList items={course.objectives} />
      </Titled>
    </>
  );
}
