import type { ReactElement, ReactNode } from 'react';
import styles from './Actions.module.css';

/** Buttons or links in a row that wraps. */
export function Actions({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.actions}>{children}</div>;
}
