import type { ReactElement, ReactNode } from 'react';
import styles from './WithAside.module.css';

interface Props {
  aside: ReactNode;
  /** On a phone, and for a screen reader, the aside comes first unless this is set. */
  asideLast?: boolean;
  children: ReactNode;
}

/** Text with a narrower column beside it. */
export function WithAside({ aside, asideLast, children }: Props): ReactElement {
  const column = aside && <div className={`flow ${styles.aside}`}>{aside}</div>;
  return (
    <div className={styles.columns}>
      {!asideLast && column}
      <div className={`flow ${styles.text}`}>{children}</div>
      {asideLast && column}
    </div>
  );
}
