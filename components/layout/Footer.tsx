import type { ReactElement } from 'react';
import { Figure } from '@/components/ui/Figure';
import type { Content, Page } from '@/lib/content/model';
import { FIXED_TITLES } from '@/lib/routes/addresses';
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

export function Footer({ content: { site, fixed, pages } }: { content: Content }): ReactElement {
  const learn = [
    'find-a-course',
    'training',
    'certifications',
    'course-list-and-fees',
    'how-to-enrol',
  ] as const;
  const about = ['about-us', 'projects', 'get-involved', 'donate', 'contact-us'] as const;
  const added = pages.filter((page) => !page.legal && !(page.file_name in FIXED_TITLES));
  const legal = pages.filter((page) => page.legal);
  return (
    <footer className={styles.footer}>
      <div className={`page-width ${styles.columns}`}>
        <div>
          <h2>Talk to us</h2>
          <ContactDetails site={site} />
        </div>
        <LinkColumn label="Learn" pages={learn.map((name) => fixed[name])} />
        <LinkColumn label="The charity" pages={[...about.map((name) => fixed[name]), ...added]} />
        <LinkColumn label="Your rights" pages={[fixed['policies-and-resources'], ...legal]} />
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
