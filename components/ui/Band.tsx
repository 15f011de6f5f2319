import type { ReactElement, ReactNode } from 'react';
import styles from './Band.module.css';

interface Props {
  tone?: 'plain' | 'white' | 'sand' | 'dark';
  children: ReactNode;
}

/** A strip of colour across the page, with its contents kept to the page's width. */
export function Band({ tone = 'plain', children }: Props): ReactElement {
  return (
    <div className={`${styles.band} ${styles[tone]}`}>
      <div className={`page-width ${styles.inner}`}>{children}</div>
    </div>
  );
}
