import { Phone } from 'lucide';
import type { ReactElement } from 'react';
import { SearchForm } from '@/components/search/SearchForm';
import { IconLink } from '@/components/ui/Icon';
import { Prose } from '@/components/ui/Prose';
import type { Content } from '@/lib/model/content';
import { pageHref } from '@/lib/model/fixed-pages';
import { menuItems } from './menu-items';
import { Navigation } from './Navigation';
import styles from './Header.module.css';

interface Props {
  content: Pick<Content, 'site' | 'courses'>;
  current?: string;
}

export function Header({ content: { site, courses }, current }: Props): ReactElement {
  return (
    <header className={styles.header}>
      <a className={styles.skip} href="#main">
        Skip to main content
      </a>
      <div className={styles.strip}>
        <div className="page-width">
          <IconLink href={site.phone_href} icon={Phone}>
            Call {site.phone}
          </IconLink>
          <a className={`screen-only ${styles.involved}`} href={pageHref('get-involved')}>
            Get Involved
          </a>
          <a className="screen-only" href={pageHref('donate')}>
            Donate
          </a>
        </div>
      </div>
      <div className={`page-width ${styles.bar}`}>
        <a className={styles.brand} href={pageHref('home')}>
          <img src="/icon.svg" alt="" width={44} height={44} />
          {site.name}
        </a>
        <Navigation
          items={menuItems(courses)}
          current={current}
          search={<SearchForm label="Search this site" />}
        />
      </div>
      {site.notice && (
        <div className={styles.notice}>
          <div className="page-width">
            <Prose html={site.notice} />
          </div>
        </div>
      )}
    </header>
  );
}
