import type { ReactElement } from 'react';
import { Tag } from '@/components/ui/Tag';
import type { FinderTable } from '@/lib/model/finder/table';
import styles from './Finder.module.css';

const CAVEATS = {
  'takes longer': 'This one takes longer than a few weeks.',
  'other subject': 'This is not the subject you chose, but you could start with it.',
};

interface Props {
  results: FinderTable['results'][string];
  courses: FinderTable['courses'];
}

export function FinderResults({ results, courses }: Props): ReactElement {
  return (
    <div className="flow">
      <h2 id="finder-results">Courses that could suit you</h2>
      <ol className={`plain-list ${styles.results}`}>
        {results.map(({ course, caveat }) => {
          const { title, href, enrolHref, why, duration, subject } = courses[course]!;
          return (
            <li key={href} className="flow" data-subject={subject}>
              <h3>
                <a href={href}>{title}</a>
              </h3>
              <p>{why}</p>
              <p>
                <Tag>{duration}</Tag> {caveat && <span>{CAVEATS[caveat]}</span>}
              </p>
              <a className="button" href={enrolHref}>
                Enrol here<span className="visually-hidden">: {title}</span>
              </a>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
