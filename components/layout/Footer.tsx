import type { ReactElement } from 'react';
import { Figure } from '@/components/ui/Figure';
import type { Content, Page } from '@/lib/model/content';
import { footerColumns } from '@/lib/model/places';
import { ContactDetails } from './ContactDetails';
import styles from './Footer.module.css';

function LinkColumn({ label, pages }: { label: string; pages: Page[] }): ReactElement {
  return (
    <nav className="screen-only" aria-label={label}>
      <h2>{label}</h2>
      <ul className="plain-list">
        {pages.map(({ title, href }) => (
          <li key={href}>
            <a href={href}>{title}</a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Footer({ content }: { content: Content }): ReactElement {
  const { site } = content;
  return (
    <footer className={styles.footer}>
      <div className={`page-width ${styles.columns}`}>
        <div>
          <h2>Talk to us</h2>
          <ContactDetails site={site} />
        </div>
        {footerColumns(content).map(([label, pages]) => (
          <LinkColumn key={label} label={label} pages={pages} />
        ))}
        <div className={`flow ${styles.status}`}>
          {site.partners.length > 0 && (
            <ul className={`plain-list ${styles.partners}`} aria-label="Our partners">
              {site.partners.map(({ logo, href }, index) => {
                const picture = <Figure picture={logo} sizes="10rem" />;
                return <li key={index}>{href ? <a href={href}>{picture}</a> : picture}</li>;
              })}
            </ul>
          )}
          <p>
            {site.name} is a registered charity, number {site.charity_number}. {site.accreditation}
          </p>
        </div>
      </div>
    </footer>
  );
}
