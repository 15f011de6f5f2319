/** What ends on a day. The build adds a script that heeds `data-until`, for a site not rebuilt. */
import type { ReactElement, ReactNode } from 'react';
import { NOT_SET, type Course, type Subject } from '@/lib/model/courses';
import { formatDay, type Day } from '@/lib/model/dates';
import { nextStart } from '@/lib/model/fees';
import { fileHref } from '@/lib/routes/addresses';
import styles from './Dated.module.css';

interface UntilProps {
  /** The last day that it is true. */
  day?: string;
  /** What to say after that. */
  then: string;
  children?: ReactNode;
}

export function Until({ day, then, children }: UntilProps): ReactNode {
  if (!day) return children;
  return (
    <span data-after={day} data-then={then}>
      <span data-until={day}>{children}</span>
    </span>
  );
}

export function NextStart({ course }: { course: Course }): ReactNode {
  const { iso, text } = nextStart(course);
  return (
    <Until day={iso} then={NOT_SET}>
      {text}
    </Until>
  );
}

interface RowProps {
  day: Day;
  subject?: Subject;
  heading: ReactNode;
  /** Those that are not set are left out. */
  facts: Record<string, string | undefined>;
  actions?: ReactNode;
  children?: ReactNode;
}

export function DatedFacts({ facts }: Pick<RowProps, 'facts'>): ReactElement {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** A class or an event, beside a leaf from a calendar. */
export function DatedRow({
  day,
  subject,
  heading,
  facts,
  actions,
  children,
}: RowProps): ReactElement {
  return (
    <li className={styles.row} data-subject={subject} data-until={day.iso}>
      <p className={styles.leaf} aria-hidden="true">
        {formatDay(day.iso, { month: 'short' })}
        <b>{formatDay(day.iso, { day: 'numeric' })}</b>
      </p>
      <h3>{heading}</h3>
      <div className={styles.details}>
        <DatedFacts facts={facts} />
        {children}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </li>
  );
}

export function DatedList({ children }: { children: ReactNode }): ReactElement {
  return <ul className={`plain-list ${styles.list}`}>{children}</ul>;
}

/** `name` tells a screen reader which of many such links this is. */
export function CalendarLink({ file, name }: { file: string; name: string }): ReactElement {
  return (
    <a className={`screen-only ${styles.calendar}`} href={fileHref(file)}>
      Add to calendar<span className="visually-hidden">: {name}</span>
    </a>
  );
}
