import type { ReactElement, ReactNode } from 'react';
import type { Subject } from '@/lib/model/courses';
import type { Picture } from '@/lib/model/entries';
import { rtlOrNone } from '@/lib/model/writing';
import { Figure } from './Figure';
import styles from './Card.module.css';

interface Props {
  heading: string;
  /** Makes the whole card a link. */
  href?: string;
  picture?: Picture;
  subject?: Subject;
  /** Its heading is a course's name, which a browser should not translate. */
  named?: boolean;
  children?: ReactNode;
}

export function Card({ heading, href, picture, subject, named, children }: Props): ReactElement {
  return (
    <li className={styles.card} data-subject={subject}>
      <div className={`flow ${styles.words}`}>
        <h3 dir={rtlOrNone(heading)} translate={named ? 'no' : undefined}>
          {href ? <a href={href}>{heading}</a> : heading}
        </h3>
        {children}
      </div>
      {picture && (
        <Figure
          className={styles.picture}
          picture={picture}
          sizes="(min-width: 36em) 22rem, 7rem"
          decorative
        />
      )}
    </li>
  );
}

interface ListProps {
  /** The most that stand side by side. */
  across?: 2 | 3 | 4;
  children: ReactNode;
}

export function CardList({ across = 3, children }: ListProps): ReactElement {
  return (
    <ul className={`plain-list ${styles.list}`} data-across={across}>
      {children}
    </ul>
  );
}
