import type { CSSProperties, ReactElement } from 'react';
import { Name, WithNames } from '@/components/ui/Names';
import { AVAILABILITY_LABELS, LEVELS, type Course } from '@/lib/model/courses';
import { LEVEL_LABELS, SUBJECT_LABELS } from './labels';
import styles from './Pathway.module.css';

/** The courses among `all` that can be taken before this one. */
function takenBefore({ before }: Course, all: Course[]): Course[] {
  const open = all.filter(({ availability }) => availability === 'open');
  return before.flatMap((link) => open.filter(({ href }) => href === link.href));
}

/** Line by line as the map is read, each course after those that lead to it, and closed ones last. */
export function inPathwayOrder<Each extends Course>(courses: Each[]): Each[] {
  const line = ({ subject }: Course): number => Object.keys(SUBJECT_LABELS).indexOf(subject);
  const stage = ({ level }: Course): number => LEVELS.indexOf(level);
  const closed = ({ availability }: Course): number => Number(availability !== 'open');
  const ordered = new Set<Course>();
  function add(course: Course): void {
    if (ordered.has(course)) return;
    takenBefore(course, courses).forEach(add);
    ordered.add(course);
  }
  courses
    .toSorted((a, b) => closed(a) - closed(b) || line(a) - line(b) || stage(a) - stage(b))
    .forEach(add);
  return [...ordered] as Each[];
}

/** A line's own order shows what comes first, unless that course is on another line. */
function joinsFrom(course: Course, all: Course[]): string | undefined {
  const exams = takenBefore(course, all).filter(({ kind }) => kind === 'certification');
  const onThisLine = exams.some(({ subject }) => subject === course.subject);
  return exams[0] && !onThisLine ? `After ${exams[0].title}` : undefined;
}

function Line({ courses, all }: { courses: Course[]; all: Course[] }): ReactElement {
  const stops = Object.entries(LEVEL_LABELS)
    .map(([level, label], index) => ({
      label,
      column: index + 1,
      members: courses.filter((course) => course.level === level),
    }))
    .filter(({ members }) => members.length > 0);
  return (
    <ol className="plain-list">
      {stops.map(({ label, column, members }, index) => (
        <li
          key={label}
          style={
            { '--from': column, '--to': stops[index + 1]?.column ?? column + 1 } as CSSProperties
          }
        >
          <p>{label}</p>
          <div>
            {members.map((course) => {
              const closed = AVAILABILITY_LABELS[course.availability];
              const note = closed ?? joinsFrom(course, all);
              return (
                <a key={course.href} href={course.href} className={closed && styles.unavailable}>
                  <Name>{course.title}</Name>
                  {note && (
                    <small>
                      {' '}
                      <WithNames>{note}</WithNames>
                    </small>
                  )}
                </a>
              );
            })}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** Drawn like a rail map, but made of lists and links, so it needs no separate description. */
export function Pathway({ courses }: { courses: Course[] }): ReactElement {
  const ordered = inPathwayOrder(courses);
  return (
    <div className={styles.map}>
      <div className={styles.levels} aria-hidden="true">
        {Object.values(LEVEL_LABELS).map((label) => (
          <span key={label}>{label}</span>
        ))}
      </div>
      {Object.entries(SUBJECT_LABELS).map(([subject, label]) => {
        const members = ordered.filter((course) => course.subject === subject);
        return (
          members.length > 0 && (
            <div key={subject} className={styles.line} data-subject={subject}>
              <h3>{label}</h3>
              <Line courses={members} all={courses} />
            </div>
          )
        );
      })}
    </div>
  );
}
