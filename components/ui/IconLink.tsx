import type { IconNode } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from './Icon';
import styles from './IconLink.module.css';

interface Props {
  href: string;
  icon: IconNode;
  download?: boolean;
  children: ReactNode;
}

/** A link that stands alone, large enough for a thumb. */
export function IconLink({ href, icon, download, children }: Props): ReactElement {
  return (
    <a className={styles.link} href={href} download={download}>
      <Icon shape={icon} />
      <span>{children}</span>
    </a>
  );
}
