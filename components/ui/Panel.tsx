import type { ReactElement, ReactNode } from 'react';
import type { Html } from '@/lib/model/html';
import { Titled } from './Titled';
import styles from './Panel.module.css';

interface Props {
  section: { heading: string; id: string; text?: Html };
  children?: ReactNode;
}

/** A section in a white box, for a side column. */
export function Panel({ section, children }: Props): ReactElement {
  return (
    <Titled section={section} className={styles.panel}>
      {children}
    </Titled>
  );
}
