import type { ReactElement, ReactNode } from 'react';
import { Prose } from '@/components/ui/Prose';
import type { Course, CourseClass } from '@/lib/model/courses';
import { withWeekday } from '@/lib/model/dates';
import { asSentences, feeNotes, feeText } from '@/lib/model/fees';
import { enrolHref } from '@/lib/model/fixed-pages';
import { daysOffInWords } from '@/lib/model/sessions';
import { calendarFile } from '@/lib/routes/addresses';
import { CalendarLink, DatedList, DatedRow, Until } from './Dated';
import styles from './Dated.module.css';

const CLOSED = 'Applications have closed';

function Apply({ item, name }: { item: CourseClass; name: string }): ReactElement {
  if (item.state === 'closed') return <p>{CLOSED}</p>;
  const full = item.state === 'full';
  return (
    <p>
      <Until day={item.apply_by?.iso} then={CLOSED}>
        <a
          className={full ? 'button button-quiet' : 'button'}
          href={enrolHref(item.course.form_value, item.name)}
        >
          {full ? 'Join the waiting list' : 'Apply for this class'}
          <span className="visually-hidden">: {name}</span>
        </a>
      </Until>
    </p>
  );
}

interface RowProps {
  item: CourseClass;
  heading: ReactNode;
  /** It is left out when the heading gives it. */
  startsOn?: string;
  /** These come last, so that the fee's notes can follow them. */
  costs?: Record<string, string | undefined>;
  children?: ReactNode;
}

function ClassRow({ item, heading, startsOn, costs, children }: RowProps): ReactElement {
  const { course, starts, ends, places, state } = item;
  const name = `${course.label}, ${starts.text}`;
  if (state === 'cancelled') {
    return (
      <DatedRow
        day={starts}
        subject={course.subject}
        heading={heading}
        facts={{ 'Was to start': startsOn }}
      >
        <p>
          <strong>This class is cancelled.</strong> Ask us about another date.
        </p>
        <Prose html={item.note} />
      </DatedRow>
    );
  }
  const facts = {
    Starts: startsOn,
    Ends: ends && withWeekday(ends),
    Times: item.times,
    'No class on': daysOffInWords(item.no_class_on),
    Where: item.where,
    // The pages do not know how many places are taken, so the number must not read as free places.
    'Class size': places && state !== 'full' ? `Up to ${places}` : undefined,
    Places: state === 'full' ? 'This class is full' : undefined,
    'Apply by': state === 'closed' ? undefined : item.apply_by?.text,
    ...costs,
  };
  const actions = (
    <>
      <Apply item={item} name={name} />
      <CalendarLink file={calendarFile('class', item.name)} name={name} />
    </>
  );
  return (
    <DatedRow
      day={starts}
      subject={course.subject}
      heading={heading}
      facts={facts}
      actions={actions}
    >
      {children}
      <Prose html={item.note} />
    </DatedRow>
  );
}

interface Props {
  classes: CourseClass[];
  courses: Course[];
}

/** Away from its course's page, a class is headed by its course and gives the fee. */
export function ClassList({ classes, courses }: Props): ReactElement {
  return (
    <DatedList>
      {classes.map((item) => {
        const course = courses.find(({ href }) => href === item.course.href)!;
        const heading = (
          <a href={course.href} translate="no">
            {item.course.label}
          </a>
        );
        const costs = { Fee: feeText(course), 'Free for': course.free_for };
        const notes = asSentences(feeNotes(course));
        return (
          <ClassRow
            key={item.name}
            item={item}
            heading={heading}
            startsOn={withWeekday(item.starts)}
            costs={costs}
          >
            {notes && <p>{notes}</p>}
          </ClassRow>
        );
      })}
    </DatedList>
  );
}

function ClassesByDate({ classes }: { classes: CourseClass[] }): ReactElement {
  return (
    <DatedList>
      {classes.map((item) => (
        <ClassRow
          key={item.name}
          item={item}
          heading={`${item.state === 'cancelled' ? 'Was to start' : 'Starts'} ${withWeekday(item.starts)}`}
        />
      ))}
    </DatedList>
  );
}

const SHOWN_AT_FIRST = 3;

/** On a course's page, later dates wait behind a tap, so that the course itself stays in reach. */
export function CourseClasses({ classes }: { classes: CourseClass[] }): ReactElement {
  const later = classes.length > SHOWN_AT_FIRST + 1 ? classes.slice(SHOWN_AT_FIRST) : [];
  return (
    <>
      <ClassesByDate classes={classes.slice(0, classes.length - later.length)} />
      {later.length > 0 && (
        <details className={styles.later}>
          <summary>{`Show ${later.length} later dates`}</summary>
          <ClassesByDate classes={later} />
        </details>
      )}
    </>
  );
}
