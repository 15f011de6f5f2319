import type { ReactElement } from 'react';
import { Figure } from '@/components/ui/Figure';
import type { Content, Language, Page } from '@/lib/model/content';
import { footerColumns } from '@/lib/model/places';
import { ContactDetails } from './ContactDetails';
import { inEnglish } from './language';
import styles from './Footer.module.css';

function LinkColumn({
  label,
  pages,
  lang,
}: {
  label: string;
  pages: Page[];
  lang?: string;
}): ReactElement {
  return (
    <nav className="screen-only" aria-label={label} lang={lang}>
      <h2>{label}</h2>
      <ul className="plain-list">
        {pages.map(({ title, href }) => (
          <li key={href}>
            <a href={href} dir={lang && 'ltr'}>
              {title}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

interface Props {
  content: Content;
  /** Set on a welcome page. */
  language?: Language;
}

export function Footer({ content, language }: Props): ReactElement {
  const { site } = content;
  const english = inEnglish(language);
  return (
    <footer className={styles.footer}>
      <div className={`page-width ${styles.columns}`}>
        <div>
          <h2>{language?.words.talk_to_us ?? 'Talk to us'}</h2>
          <ContactDetails site={site} lang={english.lang} />
        </div>
        {footerColumns(content).map(([label, pages]) => (
          <LinkColumn key={label} label={label} pages={pages} lang={english.lang} />
        ))}
        <div className={`flow ${styles.status}`}>
          {site.partners.length > 0 && (
            <ul
              className={`plain-list ${styles.partners}`}
              aria-label="Our partners"
              lang={english.lang}
            >
              {site.partners.map(({ logo, href }, index) => {
                const picture = <Figure picture={logo} sizes="10rem" />;
                return <li key={index}>{href ? <a href={href}>{picture}</a> : picture}</li>;
              })}
            </ul>
          )}
          <p>
            {language ? (
              <>
                {language.words.charity_number} <bdi dir="ltr">{site.charity_number}</bdi>
              </>
            ) : (
              `${site.name} is a registered charity, number ${site.charity_number}. ${site.accreditation}`
            )}
          </p>
        </div>
      </div>
    </footer>
  );
}
