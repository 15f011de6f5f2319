import type { ReactElement, ReactNode } from 'react';
import type { Html } from '@/lib/content/model';
import styles from './Panel.module.css';
import { Titled } from './Titled';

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
