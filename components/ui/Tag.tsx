import type { ReactElement, ReactNode } from 'react';
import styles from './Tag.module.css';

interface Props {
  caution?: boolean;
  children: ReactNode;
}

export function Tag({ caution, children }: Props): ReactElement {
  return <span className={`${styles.tag} ${caution ? styles.caution : ''}`}>{children}</span>;
}
