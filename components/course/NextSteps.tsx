import type { ReactElement } from 'react';
import { Actions } from '@/components/ui/Actions';
import { Band } from '@/components/ui/Band';
import { Card, CardList } from '@/components/ui/Card';
import { Titled } from '@/components/ui/Titled';
import type { Course, CourseLink, Html } from '@/lib/content/model';
import { enrolHref, pageHref } from '@/lib/routes/addresses';

function related(heading: string, id: string, links: CourseLink[]): ReactElement | false {
  return (
    links.length > 0 && (
      <Titled section={{ heading, id }}>
        <CardList>
          {links.map(({ label, href, summary, subject }) => (
            <Card key={href} heading={label} href={href} subject={subject}>
              <p>{summary}</p>
            </Card>
          ))}
        </CardList>
      </Titled>
    )
  );
}

/** The end of a course page: how to join, and the courses on either side of it. */
export function NextSteps({ course, help }: { course: Course; help: Html }): ReactElement {
  return (
    <>
      <Band tone="dark">
        <Titled section={{ heading: 'Your next step', id: 'your-next-step', text: help }}>
          <Actions>
            <a className="button" href={enrolHref(course.form_value)}>
              Apply for this course
            </a>
            <a className="button button-quiet" href={pageHref('find-a-course')}>
              Help me choose
            </a>
          </Actions>
        </Titled>
      </Band>
      <Band>
        {related('Good to take before', 'take-before', course.before)}
        {related('Good to take after', 'take-after', course.after)}
      </Band>
    </>
  );
}
