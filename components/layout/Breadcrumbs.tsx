import type { ReactElement } from 'react';
import type { Link } from '@/lib/model/entries';
import styles from './Breadcrumbs.module.css';

/** The last link of the trail is the page itself. */
export function Breadcrumbs({
  trail,
  translate,
}: {
  trail: Link[];
  translate?: 'no';
}): ReactElement {
  return (
    <nav className={`screen-only ${styles.trail}`} aria-label="Breadcrumb">
      <ol className="plain-list">
        {trail.slice(0, -1).map(({ label, href }) => (
          <li key={href}>
            <a href={href}>{label}</a>
          </li>
        ))}
        <li aria-current="page" translate={translate}>
          {trail.at(-1)?.label}
        </li>
      </ol>
    </nav>
  );
}
