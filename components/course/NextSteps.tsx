import type { ReactElement } from 'react';
import { Actions } from '@/components/ui/Actions';
import { Band } from '@/components/ui/Band';
import { Card, CardList } from '@/components/ui/Card';
import { WithNames } from '@/components/ui/Names';
import { Titled } from '@/components/ui/Titled';
import type { Content } from '@/lib/model/content';
import type { Course, CourseLink } from '@/lib/model/courses';
import { enrolHref, pageHref } from '@/lib/model/fixed-pages';

function related(heading: string, id: string, links: CourseLink[]): ReactElement | false {
  return (
    links.length > 0 && (
      <Titled section={{ heading, id }}>
        <CardList>
          {links.map(({ label, href, summary, subject }) => (
            <Card key={href} heading={label} href={href} subject={subject} named>
              <p>
                <WithNames>{summary}</WithNames>
              </p>
            </Card>
          ))}
        </CardList>
      </Titled>
    )
  );
}

export function replacementFor(course: Course): CourseLink | undefined {
  return course.kind === 'certification' ? course.version.replaced_by : undefined;
}

/** Leads to the form, or for a course that is no longer offered, to what to take instead. */
export function MainAction({ course, label }: { course: Course; label: string }): ReactElement {
  const other = replacementFor(course);
  const instead = other
    ? { label: `Go to ${other.label}`, href: other.href }
    : { label: 'See the other certifications', href: pageHref('certifications') };
  const link =
    course.availability === 'no longer offered'
      ? instead
      : { label, href: enrolHref(course.form_value) };
  return (
    <a className="button" href={link.href}>
      <span>
        <WithNames>{link.label}</WithNames>
      </span>
    </a>
  );
}

interface Props {
  course: Course;
  content: Pick<Content, 'messages' | 'courses'>;
}

/** The end of a course page: how to join, and the courses on either side of it. */
export function NextSteps({ course, content }: Props): ReactElement {
  const help = content.messages['Talk to us'].html;
  const closed = content.courses
    .filter(({ availability }) => availability !== 'open')
    .map(({ href }) => href);
  const isOpen = ({ href }: CourseLink): boolean => !closed.includes(href);
  return (
    <>
      <Band tone="dark">
        <Titled section={{ heading: 'Your next step', id: 'your-next-step', text: help }}>
          <Actions>
            <MainAction course={course} label="Apply for this course" />
            <a className="button button-quiet" href={pageHref('find-a-course')}>
              Help me choose
            </a>
          </Actions>
        </Titled>
      </Band>
      <Band>
        {related('Good to take before', 'take-before', course.before.filter(isOpen))}
        {related('Good to take after', 'take-after', course.after.filter(isOpen))}
      </Band>
    </>
  );
}
