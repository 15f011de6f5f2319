import type { CSSProperties, ReactElement } from 'react';
import { AVAILABILITY_LABELS, type Course } from '@/lib/model/courses';
import { LEVEL_LABELS, SUBJECT_LABELS } from './labels';
import styles from './Pathway.module.css';

function availableFirst(a: Course, b: Course): number {
  return Number(b.availability === 'open') - Number(a.availability === 'open');
}

function Line({ courses }: { courses: Course[] }): ReactElement {
  const stops = Object.entries(LEVEL_LABELS)
    .map(([level, label], index) => ({
      label,
      column: index + 1,
      members: courses.filter((course) => course.level === level).sort(availableFirst),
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
              const note = AVAILABILITY_LABELS[course.availability];
              return (
                <a key={course.href} href={course.href} className={note && styles.unavailable}>
                  {course.title}
                  {note && <small> {note}</small>}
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
  return (
    <div className={styles.map}>
      <div className={styles.levels} aria-hidden="true">
        {Object.values(LEVEL_LABELS).map((label) => (
          <span key={label}>{label}</span>
        ))}
      </div>
      {Object.entries(SUBJECT_LABELS).map(([subject, label]) => {
        const members = courses.filter((course) => course.subject === subject);
        return (
          members.length > 0 && (
            <div key={subject} className={styles.line} data-subject={subject}>
              <h3>{label}</h3>
              <Line courses={members} />
            </div>
          )
        );
      })}
    </div>
  );
}
