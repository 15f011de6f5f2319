import { Info, type IconNode } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import styles from './Callout.module.css';
import { Icon } from './Icon';

interface Props {
  tone?: 'help' | 'caution';
  icon?: IconNode;
  children: ReactNode;
}

export function Callout({ tone = 'help', icon = Info, children }: Props): ReactElement {
  return (
    <div className={styles.callout} data-tone={tone}>
      <Icon shape={icon} />
      <div className="flow">{children}</div>
    </div>
  );
}
