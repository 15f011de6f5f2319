import type { ReactElement } from 'react';
import type { Link } from '@/lib/model/entries';
import styles from './Breadcrumbs.module.css';

/** The last link of the trail is the page itself. */
export function Breadcrumbs({ trail }: { trail: Link[] }): ReactElement {
  return (
    <nav className={`screen-only ${styles.trail}`} aria-label="Breadcrumb">
      <ol className="plain-list">
        {trail.slice(0, -1).map(({ label, href }) => (
          <li key={href}>
            <a href={href}>{label}</a>
          </li>
        ))}
        <li aria-current="page">{trail.at(-1)?.label}</li>
      </ol>
    </nav>
  );
}
