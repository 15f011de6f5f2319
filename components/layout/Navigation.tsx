'use client';

import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { ENGLISH } from '@/lib/model/writing';
import { Dropdown, NavLink } from './Dropdown';
import { attachMenuBehaviour } from './menu-behaviour';
import type { MenuItem } from './menu-items';
import styles from './Navigation.module.css';

interface Props {
  items: MenuItem[];
  /** The page's own href. Decided at build, since an address can be spelt in several ways. */
  current?: string;
  /** Shown above the links in the phone menu, and beside the name on a desktop. */
  search: ReactNode;
  /** On a welcome page, the one part of it that is not in English. */
  button?: { label: string; lang: string };
}

export function Navigation({ items, current, search, button }: Props): ReactElement {
  const nav = useRef<HTMLElement>(null);
  useEffect(() => attachMenuBehaviour(nav.current!), []);

  return (
    <nav
      ref={nav}
      className={styles.nav}
      aria-label="Main"
      lang={button && ENGLISH}
      data-menu
      suppressHydrationWarning
    >
      {/* The links follow it instead of being inside it, so a desktop can show them while it is shut. */}
      <details className={styles.toggle} suppressHydrationWarning>
        <summary aria-controls="main-menu" lang={button?.lang} suppressHydrationWarning>
          {button?.label ?? 'Menu'}
        </summary>
      </details>
      <div id="main-menu" className={styles.drawer} dir={button && 'ltr'}>
        <div className={styles.search}>{search}</div>
        <ul className={`plain-list ${styles.items}`}>
          {items.map((item) => (
            <li key={item.href} className={item.phoneOnly && styles.phone}>
              {'groups' in item ? (
                <Dropdown menu={item} current={current} />
              ) : (
                <NavLink link={item} current={current} />
              )}
            </li>
          ))}
        </ul>
      </div>
    </nav>
  );
}
