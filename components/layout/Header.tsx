import { Phone } from 'lucide';
import type { ReactElement } from 'react';
import { SearchForm } from '@/components/search/SearchForm';
import { Figure } from '@/components/ui/Figure';
import { IconLink } from '@/components/ui/Icon';
import { Prose } from '@/components/ui/Prose';
import type { Content } from '@/lib/model/content';
import { addDays, withWeekday, type Day } from '@/lib/model/dates';
import type { Html } from '@/lib/model/entries';
import { pageHref } from '@/lib/model/fixed-pages';
import { menuItems } from './menu-items';
import { Navigation } from './Navigation';
import styles from './Header.module.css';

interface Props {
  content: Pick<Content, 'site' | 'courses' | 'fixed'>;
  current?: string;
}

function Notice({ html, until }: { html: Html; until?: Day }): ReactElement {
  return (
    <div className={styles.notice} data-until={until?.iso}>
      <div className="page-width">
        <Prose html={html} />
      </div>
    </div>
  );
}

export function Header({ content: { site, courses, fixed }, current }: Props): ReactElement {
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
          {site.logo ? (
            <Figure className={styles.logo} picture={site.logo} sizes="7rem" eager decorative />
          ) : (
            <img src="/icon.svg" alt="" width={44} height={44} />
          )}
          {site.name}
        </a>
        <Navigation
          items={menuItems(courses, fixed['class-dates'])}
          current={current}
          search={<SearchForm label="Search this site" />}
        />
      </div>
      {site.reopens && (
        <Notice
          html={`Our office is closed. It reopens on ${withWeekday(site.reopens)}.`}
          until={addDays(site.reopens.iso, -1)}
        />
      )}
      {site.notice && <Notice html={site.notice} until={site.notice_until} />}
    </header>
  );
}
