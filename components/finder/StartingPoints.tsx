import type { ReactElement } from 'react';
import { Card, CardList } from '@/components/ui/Card';
import { tintAt } from '@/components/ui/tints';
import type { Course } from '@/lib/model/courses';
import { answersTo, type FinderChoices } from '@/lib/model/finder/questions';
import { startingPoints } from '@/lib/model/finder/recommend';
import styles from './Finder.module.css';

const HEADINGS: Record<FinderChoices['confidence'], string> = {
  new: 'For beginners',
  basic: 'For everyday users',
  confident: 'For confident users',
  professional: 'For people who work in IT',
};

export function StartingPoints({ courses }: { courses: Course[] }): ReactElement {
  const groups = answersTo('confidence')
    .map((answer) => ({ heading: HEADINGS[answer], starts: startingPoints(courses, answer) }))
    .filter(({ starts }) => starts.length > 0);
  return (
    <CardList across={2}>
      {groups.map(({ heading, starts }, index) => (
        <Card key={heading} heading={heading} subject={tintAt(index)}>
          <ul className={`plain-list ${styles.starts}`}>
            {starts.map(({ href, full_name }) => (
              <li key={href}>
                <a href={href} translate="no">
                  {full_name}
                </a>
              </li>
            ))}
          </ul>
        </Card>
      ))}
    </CardList>
  );
}
