import { Phone } from 'lucide';
import type { ReactElement } from 'react';
import { Island } from '@/components/islands/Island';
import { Figure } from '@/components/ui/Figure';
import { IconLink } from '@/components/ui/IconLink';
import { Prose } from '@/components/ui/Prose';
import type { Content, Language } from '@/lib/model/content';
import { addDays, dayIn, withWeekday, type Day } from '@/lib/model/dates';
import { escapeHtml, isWide, type Html } from '@/lib/model/entries';
import { pageHref } from '@/lib/model/fixed-pages';
import { ENGLISH } from '@/lib/model/writing';
import { inEnglish } from './language';
import { menuItems } from './menu-items';
import { Navigation } from './Navigation';
import '@/components/search/search-form.css';
import './menu.css';
import styles from './Header.module.css';

interface Props {
  content: Pick<Content, 'site' | 'courses' | 'fixed' | 'languages'>;
  current?: string;
  /** Set on a welcome page. */
  language?: Language;
}

function Notice({ html, until, ...attributes }: { html: Html; until?: Day }): ReactElement {
  return (
    <div className={styles.notice} data-until={until?.iso} {...attributes}>
      <div className="page-width">
        <Prose html={html} />
      </div>
    </div>
  );
}

function closedWords(reopens: Day, language?: Language): string {
  if (!language) return `Our office is closed. It reopens on ${withWeekday(reopens)}.`;
  const { words, code } = language.translation;
  return `${words.office_closed} ${dayIn(code, reopens)}`;
}

/** Each by its own name, in sight on a phone too: whoever needs one cannot read "Menu". */
function LanguageLinks({ content: { languages }, language }: Props): ReactElement | null {
  if (languages.length === 0) return null;
  return (
    <ul className={`plain-list screen-only ${styles.languages}`}>
      {language && (
        <li>
          <a href={pageHref('home')} lang={ENGLISH} hrefLang={ENGLISH} translate="no">
            English
          </a>
        </li>
      )}
      {languages.map(({ href, translation: { code, own_name } }) => (
        <li key={href}>
          <a
            href={href}
            lang={code}
            hrefLang={code}
            translate="no"
            aria-current={href === language?.href ? 'page' : undefined}
          >
            {own_name}
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Header({ content, current, language }: Props): ReactElement {
  const { site, courses, fixed } = content;
  const words = language?.words;
  const english = inEnglish(language);
  const isLogoWide = site.logo && isWide(site.logo);
  return (
    <header className={styles.header}>
      <a className={styles.skip} href="#main">
        {words?.skip_link ?? 'Skip to main content'}
      </a>
      <div className={styles.strip}>
        <div className="page-width">
          <IconLink href={site.phone_href} icon={Phone}>
            {`${words?.call_us ?? 'Call'} `}
            <bdi dir="ltr">{site.phone}</bdi>
          </IconLink>
          <LanguageLinks content={content} language={language} />
          {!language && (
            <>
              <a className={`screen-only ${styles.involved}`} href={pageHref('get-involved')}>
                Get Involved
              </a>
              <a className="screen-only" href={pageHref('donate')}>
                Donate
              </a>
            </>
          )}
        </div>
      </div>
      <div className={`page-width ${styles.bar}`}>
        <a
          className={isLogoWide ? `${styles.brand} ${styles.wide}` : styles.brand}
          href={pageHref('home')}
          lang={english.lang}
        >
          {site.logo ? (
            <Figure
              className={styles.logo}
              picture={site.logo}
              sizes={isLogoWide ? '16rem' : '7rem'}
              eager
              decorative
            />
          ) : (
            <img src="/icon.svg" alt="" width={44} height={44} />
          )}
          <bdi
            translate="no"
            className={site.logo && site.name_in_logo ? 'visually-hidden' : undefined}
          >
            {site.name}
          </bdi>
        </a>
        <Island name="menu">
          <Navigation
            items={menuItems(courses, fixed['class-dates'])}
            current={current}
            button={
              language && { label: language.words.menu_button, lang: language.translation.code }
            }
          />
        </Island>
      </div>
      {site.reopens && (
        <Notice
          html={escapeHtml(closedWords(site.reopens, language))}
          until={addDays(site.reopens.iso, -1)}
        />
      )}
      {site.notice && <Notice html={site.notice} until={site.notice_until} {...english} />}
    </header>
  );
}
