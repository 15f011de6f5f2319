'use client';

import type { ReactElement } from 'react';
import { ENGLISH } from '@/lib/model/writing';
import { SearchForm } from '../search/SearchForm';
import { Disclosure } from './Disclosure';
import { Dropdown, NavLink } from './Dropdown';
import type { MenuItem } from './menu-items';
import { PHONE_MENU, useMenu } from './use-menu';

interface Props {
  items: MenuItem[];
  /** The page's own href. It is decided at build, since an address can be spelt in several ways. */
  current?: string;
  /** On a welcome page, the one part of it that is not in English. */
  button?: { label: string; lang: string };
}

export function Navigation({ items, current, button }: Props): ReactElement {
  const { navProps, isHydrated, disclosure } = useMenu();
  return (
    <nav
      {...navProps}
      className={isHydrated ? 'menu-bar' : 'menu-bar menu-plain'}
      aria-label="Main"
      lang={button && ENGLISH}
    >
      <Disclosure
        {...disclosure(PHONE_MENU)}
        className="menu-toggle"
        controls="main-menu"
        lang={button?.lang}
      >
        {button?.label ?? 'Menu'}
      </Disclosure>
      <div id="main-menu" className="menu-drawer" dir={button && 'ltr'}>
        <div className="menu-search">
          <SearchForm label="Search this site" />
        </div>
        <ul className="plain-list menu-items">
          {items.map((item) =>
            'groups' in item ? (
              <li key={item.href} data-dropdown={item.label}>
                <Dropdown menu={item} current={current} disclosure={disclosure(item.label)} />
              </li>
            ) : (
              <li key={item.href} className={item.phoneOnly && 'menu-phone'}>
                <NavLink link={item} current={current} />
              </li>
            ),
          )}
        </ul>
      </div>
    </nav>
  );
}
