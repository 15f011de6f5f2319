import type { ReactElement } from 'react';
import { Disclosure, type DisclosureState } from './Disclosure';
import type { Menu, MenuLink } from './menu-items';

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

interface Props {
  menu: Menu;
  current?: string;
  disclosure: DisclosureState;
}

export function Dropdown({ menu, current, disclosure }: Props): ReactElement {
  const panelId = `menu-${menu.label}`;
  const listItem = (link: MenuLink): ReactElement => (
    <li key={link.href}>
      <NavLink link={link} current={current} />
    </li>
  );
  return (
    <>
      <Disclosure {...disclosure} controls={panelId} isCurrent={current?.startsWith(menu.href)}>
        {menu.label}
      </Disclosure>
      <div id={panelId} className="menu-panel">
        {menu.groups.map(({ heading, links }) => (
          <div key={heading} className="menu-group">
            <p>{heading}</p>
            <ul
              className={links.length >= LONG_LIST ? 'plain-list menu-long' : 'plain-list'}
              aria-label={heading}
            >
              {links.map(listItem)}
            </ul>
          </div>
        ))}
        <ul className="plain-list menu-more">{menu.more.map(listItem)}</ul>
      </div>
    </>
  );
}
