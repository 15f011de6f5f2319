import type { ReactElement } from 'react';
import type { Link } from '@/lib/model/entries';
import styles from './JumpLinks.module.css';

interface Props {
  label?: string;
  links: Link[];
  /** In a row of pills, not a column. */
  across?: boolean;
}

export function JumpLinks({ label = 'On this page', links, across }: Props): ReactElement {
  return (
    <nav aria-label={label} className={`screen-only ${across ? styles.across : styles.down}`}>
      <p className={styles.label}>{label}</p>
      <ul className="plain-list">
        {links.map(({ label, href }) => (
          <li key={href}>
            <a href={href}>{label}</a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
