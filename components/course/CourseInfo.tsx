import {
  Award,
  CalendarDays,
  ClipboardCheck,
  Clock,
  DoorOpen,
  HandHeart,
  ListChecks,
  PoundSterling,
  Signal,
  Table2,
  Wallet,
  type IconNode,
} from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { NextStart } from '@/components/dates/Dated';
import { Icon } from '@/components/ui/Icon';
import { IconLink } from '@/components/ui/IconLink';
import { WithNames } from '@/components/ui/Names';
import { Panel } from '@/components/ui/Titled';
import { NOT_SET, type Course } from '@/lib/model/courses';
import { asSentences, feeNotes, feeText } from '@/lib/model/fees';
import { pageHref } from '@/lib/model/fixed-pages';
import { examRowId } from '@/lib/routes/addresses';
import styles from './CourseInfo.module.css';
import { LEVEL_LABELS, practicalNote, questionsNote } from './labels';

type Fact = [icon: IconNode, label: string, value: ReactNode, note?: string];

function costFacts(course: Course): Fact[] {
  const { deposit, free_for } = course;
  const facts: Fact[] = [[PoundSterling, 'Fee', feeText(course), asSentences(feeNotes(course))]];
  if (deposit) facts.push([Wallet, 'Deposit', deposit.pounds > 0 ? deposit.text : 'None']);
  if (free_for) facts.push([HandHeart, 'Free for', free_for]);
  return facts;
}

function assessmentFacts(course: Course): Fact[] {
  if (course.kind === 'short course') return [];
  const awarder: Fact = [Award, 'Awarding Body', course.awarding_body];
  if (course.kind === 'qualification')
    return [[ClipboardCheck, 'Assessment', course.assessment], awarder];
  const questions = `Up to ${course.exam_details.number_of_questions} questions per exam`;
  return [
    [ClipboardCheck, 'Assessment', course.assessment, practicalNote(course)],
    [ListChecks, 'Questions', questions, questionsNote(course)],
    awarder,
  ];
}

export function CourseInfo({ course }: { course: Course }): ReactElement {
  const facts: Fact[] = [
    ...costFacts(course),
    [CalendarDays, 'Next start', <NextStart key="start" course={course} />],
    [Clock, 'Course Duration', course.duration.text],
    [Signal, 'Stage', LEVEL_LABELS[course.level]],
    ...assessmentFacts(course),
    [DoorOpen, 'Entry needs', course.entry_needs ?? NOT_SET],
  ];
  return (
    <Panel section={{ heading: 'Course Info', id: 'course-info' }}>
      <dl className={styles.facts}>
        {facts.map(([icon, label, value, note]) => (
          <div key={label}>
            <dt>
              <Icon shape={icon} />
              {label}
            </dt>
            <dd>
              <WithNames>{value}</WithNames>
            </dd>
            {note && (
              <dd className={styles.note}>
                <WithNames>{note}</WithNames>
              </dd>
            )}
          </div>
        ))}
      </dl>
      {course.kind === 'certification' && (
        <p className="screen-only">
          <IconLink
            href={`${pageHref('certifications')}#${examRowId(course.file_name)}`}
            icon={Table2}
          >
            See the exam details
          </IconLink>
        </p>
      )}
    </Panel>
  );
}
