import type { ReactElement } from 'react';
import { CourseClasses } from '@/components/dates/ClassList';
import { Banner } from '@/components/layout/Banner';
import { ArticleList } from '@/components/news/NewsLists';
import { Actions } from '@/components/ui/Actions';
import { Band } from '@/components/ui/Band';
import { WithNames } from '@/components/ui/Names';
import { Prose } from '@/components/ui/Prose';
import { TickList } from '@/components/ui/TickList';
import { Titled } from '@/components/ui/Titled';
import { WithAside } from '@/components/ui/WithAside';
import type { Content } from '@/lib/model/content';
import type { Course } from '@/lib/model/courses';
import { escapeHtml, type Link } from '@/lib/model/entries';
import { CourseInfo } from './CourseInfo';
import { CertificationSections, SECTIONS, ShortCourseSections } from './CourseSections';
import { MainAction, NextSteps, replacementFor } from './NextSteps';
import { QualificationSections } from './QualificationSections';
import { VersionNotice } from './VersionNotice';

interface Props {
  course: Course;
  content: Pick<Content, 'messages' | 'courses' | 'unitGroups' | 'stories'>;
  trail: Link[];
}

function bannerLabel(course: Course): string {
  if (course.kind === 'short course') return course.category;
  const shortName = course.full_name.includes(course.title) ? '' : ` ${course.title}`;
  return `${course.awarding_body}${shortName} ${course.kind}`;
}

function endedLine(course: Course): string {
  const other = replacementFor(course);
  return `This course is no longer offered.${other ? ` Take ${other.label} instead.` : ''}`;
}

export function CoursePage({ course, content, trail }: Props): ReactElement {
  const ended = course.availability === 'no longer offered';
  const { classes, jobs } = course;
  const stories = content.stories.filter((story) => story.course?.href === course.href);
  const isShort = course.kind === 'short course';
  return (
    <>
      <Banner
        trail={trail}
        label={bannerLabel(course)}
        heading={course.full_name}
        named
        summary={
          ended ? (
            <strong>
              <WithNames>{endedLine(course)}</WithNames>
            </strong>
          ) : (
            course.summary
          )
        }
        // A short course's own picture goes beside its description.
        picture={isShort ? course.illustration : course.picture}
      >
        <Actions>
          <MainAction course={course} label="Enrol here" />
        </Actions>
        {ended && (
          <p>
            <WithNames>{course.summary}</WithNames>
          </p>
        )}
      </Banner>
      <Band>
        <WithAside aside={<CourseInfo course={course} />}>
          {classes.length > 0 && (
            <Titled section={SECTIONS.classes} until={classes.at(-1)!.starts}>
              <CourseClasses classes={classes} />
            </Titled>
          )}
          <Titled section={{ ...SECTIONS.overview, text: course.overview }}>
            {course.unconfirmed && !ended && (
              <Prose className="quiet" html={content.messages['Outline not confirmed'].html} />
            )}
          </Titled>
          {isShort ? (
            <ShortCourseSections course={course} />
          ) : (
            <Titled section={{ ...SECTIONS.audience, text: course.target_audience }} />
          )}
          {jobs.length > 0 && !ended && (
            <Titled section={SECTIONS.jobs}>
              <TickList items={jobs.map(escapeHtml)} />
              <p className="quiet">
                Employers may ask for experience too. A course cannot promise a job.
              </p>
            </Titled>
          )}
          {course.kind === 'certification' && (
            <VersionNotice course={course} messages={content.messages} />
          )}
        </WithAside>
        {course.kind === 'certification' && <CertificationSections course={course} />}
        {course.kind === 'qualification' && (
          <QualificationSections course={course} unitGroups={content.unitGroups} />
        )}
        {stories.length > 0 && (
          <Titled section={SECTIONS.stories}>
            <ArticleList articles={stories.slice(0, 3)} />
          </Titled>
        )}
      </Band>
      <NextSteps course={course} content={content} />
    </>
  );
}
