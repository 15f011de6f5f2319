import type { ReactElement, ReactNode } from 'react';
import type { Picture } from '@/lib/model/entries';
import { Figure } from './Figure';
import styles from './Illustrated.module.css';

interface Props {
  picture?: Picture;
  children: ReactNode;
}

/** Words with a picture beside them, or below them where there is no room. */
export function Illustrated({ picture, children }: Props): ReactElement {
  return (
    <div className={styles.row}>
      <div className={`flow ${styles.words}`}>{children}</div>
      {picture && <Figure className={`screen-only ${styles.picture}`} picture={picture} />}
    </div>
  );
}
