import type { ReactElement } from 'react';
import { Card, CardList } from '@/components/ui/Card';
import { tintAt } from '@/components/ui/tints';
import type { FinderTable } from '@/lib/model/finder/table';
import styles from './Finder.module.css';

export function StartingPoints({ table }: { table: FinderTable }): ReactElement {
  return (
    <CardList across={2}>
      {table.startingPoints.map(({ heading, courses }, index) => (
        <Card key={heading} heading={heading} subject={tintAt(index)}>
          <ul className={`plain-list ${styles.starts}`}>
            {courses.map((place) => {
              const { title, href } = table.courses[place]!;
              return (
                <li key={href}>
                  <a href={href}>{title}</a>
                </li>
              );
            })}
          </ul>
        </Card>
      ))}
    </CardList>
  );
}
