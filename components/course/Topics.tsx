import type { ReactElement } from 'react';
import { Prose } from '@/components/ui/Prose';
import type { Week } from '@/lib/model/courses';
import type { Html } from '@/lib/model/entries';
import styles from './Topics.module.css';

function Bullets({ lines }: { lines: Html[] }): ReactElement {
  return (
    <ul className={styles.bullets}>
      {lines.map((line, index) => (
        <li key={index}>
          <Prose html={line} />
        </li>
      ))}
    </ul>
  );
}

function isPlainList(topics: Week[] | Html[]): topics is Html[] {
  return typeof topics[0] === 'string';
}

export function Topics({ topics }: { topics: Week[] | Html[] }): ReactElement {
  if (isPlainList(topics)) {
    return (
      <div className={styles.box}>
        <Bullets lines={topics} />
      </div>
    );
  }
  return (
    <ol className={`plain-list ${styles.weeks}`}>
      {topics.map(({ week, title, sections }, index) => (
        <li key={index} className={styles.box}>
          <h3>
            <span className={styles.week}>
              Week {week}
              <span className="visually-hidden">:</span>
            </span>{' '}
            {title}
          </h3>
          {sections.length > 0 && <Bullets lines={sections} />}
        </li>
      ))}
    </ol>
  );
}
