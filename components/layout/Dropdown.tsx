import type { ReactElement } from 'react';
import type { Link } from '@/lib/model/entries';
import type { Menu } from './menu-items';
import styles from './Dropdown.module.css';

export function NavLink({ link, current }: { link: Link; current?: string }): ReactElement {
  return (
    <a href={link.href} aria-current={link.href === current ? 'page' : undefined}>
      {link.label}
    </a>
  );
}

export function Dropdown({ menu, current }: { menu: Menu; current?: string }): ReactElement {
  const listItem = (link: Link): ReactElement => (
    <li key={link.href}>
      <NavLink link={link} current={current} />
    </li>
  );
  return (
    // It may be opened before React arrives, which must then leave it as it is.
    <details className={styles.dropdown} data-dropdown suppressHydrationWarning>
      <summary aria-current={current?.startsWith(menu.href) || undefined} suppressHydrationWarning>
        {menu.label}
      </summary>
      <div className={styles.panel}>
        {menu.groups.map(({ heading, links }) => (
          <div key={heading} className={styles.group}>
            <p>{heading}</p>
            <ul className="plain-list" aria-label={heading}>
              {links.map(listItem)}
            </ul>
          </div>
        ))}
        <ul className={`plain-list ${styles.more}`}>{menu.more.map(listItem)}</ul>
      </div>
    </details>
  );
}
