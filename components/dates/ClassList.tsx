import type { ReactElement } from 'react';
import { Prose } from '@/components/ui/Prose';
import type { CourseClass } from '@/lib/model/courses';
import { withWeekday } from '@/lib/model/dates';
import { enrolHref } from '@/lib/model/fixed-pages';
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

interface Props {
  classes: CourseClass[];
  /** On its course's own page, a class is headed by its date. */
  oneCourse?: boolean;
}

export function ClassList({ classes, oneCourse }: Props): ReactElement {
  return (
    <DatedList>
      {classes.map((item) => {
        const { course, starts, ends, places, state } = item;
        const name = `${course.label}, ${starts.text}`;
        const heading = oneCourse ? (
          `Starts ${withWeekday(starts)}`
        ) : (
          <a href={course.href} translate="no">
            {course.label}
          </a>
        );
        const facts = {
          Starts: oneCourse ? undefined : withWeekday(starts),
          Ends: ends && withWeekday(ends),
          Times: item.times,
          Where: item.where,
          Places: state === 'full' ? 'This class is full' : places?.toString(),
          'Apply by': state === 'closed' ? undefined : item.apply_by?.text,
        };
        const actions = (
          <>
            <Apply item={item} name={name} />
            <CalendarLink file={calendarFile('class', item.name)} name={name} />
          </>
        );
        return (
          <DatedRow
            key={item.name}
            day={starts}
            subject={course.subject}
            heading={heading}
            facts={facts}
            actions={actions}
          >
            <Prose html={item.note} />
          </DatedRow>
        );
      })}
    </DatedList>
  );
}

const SHOWN_AT_FIRST = 3;

/** On a course's page, later dates wait behind a tap, so that the course itself stays in reach. */
export function CourseClasses({ classes }: { classes: CourseClass[] }): ReactElement {
  const later = classes.length > SHOWN_AT_FIRST + 1 ? classes.slice(SHOWN_AT_FIRST) : [];
  return (
    <>
      <ClassList classes={classes.slice(0, classes.length - later.length)} oneCourse />
      {later.length > 0 && (
        <details className={styles.later} suppressHydrationWarning>
          <summary>{`Show ${later.length} later dates`}</summary>
          <ClassList classes={later} oneCourse />
        </details>
      )}
    </>
  );
}
