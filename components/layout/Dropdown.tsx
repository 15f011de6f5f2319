import type { ReactElement } from 'react';
import type { Menu, MenuLink } from './menu-items';
import styles from './Dropdown.module.css';

/** On a phone, a list as long as this is set in two columns. */
const LONG_LIST = 12;

export function NavLink({ link, current }: { link: MenuLink; current?: string }): ReactElement {
  const { href, label, note, isName } = link;
  const noteId = note && `note${href.replace(/\W/g, '-')}`;
  return (
    <>
      <a
        href={href}
        aria-current={href === current ? 'page' : undefined}
        aria-describedby={noteId}
        translate={isName && 'no'}
      >
        {label}
      </a>
      {note && <small id={noteId}>{note}</small>}
    </>
  );
}

export function Dropdown({ menu, current }: { menu: Menu; current?: string }): ReactElement {
  const listItem = (link: MenuLink): ReactElement => (
    <li key={link.href}>
      <NavLink link={link} current={current} />
    </li>
  );
  return (
    // It may be opened before React arrives, which must then leave it as it is.
    <details data-dropdown suppressHydrationWarning>
      <summary aria-current={current?.startsWith(menu.href) || undefined} suppressHydrationWarning>
        {menu.label}
      </summary>
      <div className={styles.panel}>
        {menu.groups.map(({ heading, links }) => (
          <div key={heading} className={styles.group}>
            <p>{heading}</p>
            <ul
              className={`plain-list ${links.length >= LONG_LIST ? styles.long : ''}`}
              aria-label={heading}
            >
              {links.map(listItem)}
            </ul>
          </div>
        ))}
        <ul className={`plain-list ${styles.more}`}>{menu.more.map(listItem)}</ul>
      </div>
    </details>
  );
}
